package symmetry_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/lessons/09-symmetry"
)

func TestCount(t *testing.T) {
	for i, want := range []int{1, 0, 0, 2, 10, 4, 40, 92} {
		require.Equal(t, want, symmetry.Count(i+1), "Count(%d)", i+1)
	}
}

func TestCanonical(t *testing.T) {
	least := []int{0, 2, 4, 1, 3}
	require.Equal(t, least, symmetry.Canonical([]int{0, 2, 4, 1, 3}), "the least image itself")
	assert.Equal(t, least, symmetry.Canonical([]int{4, 2, 0, 3, 1}), "its mirror image")
	assert.Equal(t, least, symmetry.Canonical([]int{4, 1, 3, 0, 2}), "after a quarter turn")
}

func TestDistinct(t *testing.T) {
	for i, want := range []int{1, 0, 0, 1, 2, 1, 6, 12} {
		require.Equal(t, want, symmetry.Distinct(i+1), "Distinct(%d)", i+1)
	}
}
