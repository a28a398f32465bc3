package flags_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/lessons/07-flags"
)

func TestNoHoles(t *testing.T) {
	for i, want := range []int{1, 0, 0, 2, 10, 4, 40, 92} {
		require.Equal(t, want, flags.Count(i+1, nil), "Count(%d, nil)", i+1)
	}
}

func TestHoles(t *testing.T) {
	require.Equal(t, 1, flags.Count(4, [][2]int{{0, 1}}), "the hole rules out [1 3 0 2]")
	assert.Equal(t, 0, flags.Count(4, [][2]int{{0, 1}, {0, 2}}), "two holes in one row rule out both solutions")
	assert.Equal(t, 2, flags.Count(4, [][2]int{{1, 1}}), "no solution uses this square")
	assert.Equal(t, 76, flags.Count(8, [][2]int{{0, 0}, {0, 7}, {7, 0}, {7, 7}}), "eight queens, and no corners")
}
