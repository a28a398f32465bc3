package bitmask_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/lessons/08-bitmask"
)

func TestNoPrefix(t *testing.T) {
	for i, want := range []int{1, 0, 0, 2, 10, 4, 40, 92} {
		require.Equal(t, want, bitmask.Count(i+1, nil), "Count(%d, nil)", i+1)
	}
}

func TestPrefixes(t *testing.T) {
	require.Equal(t, 4, bitmask.Count(8, []int{0}), "a queen in the corner")
	assert.Equal(t, 1, bitmask.Count(8, []int{0, 4}), "only the first solution begins so")
	assert.Equal(t, 1, bitmask.Count(4, []int{1, 3, 0, 2}), "the prefix is a whole solution")
	assert.Equal(t, 0, bitmask.Count(8, []int{0, 1}), "the prefix attacks itself along a diagonal")
	assert.Equal(t, 0, bitmask.Count(8, []int{3, 3}), "the prefix attacks itself along a column")
}
