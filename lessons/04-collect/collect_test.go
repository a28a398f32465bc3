package collect_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/lessons/04-collect"
)

var fourQueens = [][]int{{1, 3, 0, 2}, {2, 0, 3, 1}}

func TestAll(t *testing.T) {
	require.ElementsMatch(t, fourQueens, collect.All(4))
	assert.Empty(t, collect.All(3), "size 3 has no solution")
	count := len(collect.All(8))
	assert.Equal(t, 92, count, "the number of solutions of size 8")
}

func TestFirst(t *testing.T) {
	queens, ok := collect.First(4)
	require.True(t, ok, "size 4 has a solution")
	assert.Contains(t, fourQueens, queens)

	_, ok = collect.First(3)
	assert.False(t, ok, "size 3 has no solution")
}
