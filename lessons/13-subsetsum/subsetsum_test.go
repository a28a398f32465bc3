package subsetsum_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/lessons/13-subsetsum"
)

// subsets sorts each answer, because the order within one does not matter.
func subsets(items []int, target int) (sorted [][]int) {
	for _, subset := range subsetsum.Subsets(items, target) {
		sorted = append(sorted, slices.Sorted(slices.Values(subset)))
	}
	return sorted
}

func TestDifferentItems(t *testing.T) {
	require.Equal(t, [][]int{{5}}, subsets([]int{5}, 5))
	assert.Empty(t, subsets([]int{5}, 10), "an item is used at most once")
	assert.ElementsMatch(t, [][]int{{1, 6}, {3, 4}}, subsets([]int{1, 3, 4, 6}, 7))
}

func TestEqualItems(t *testing.T) {
	require.Equal(t, [][]int{{1, 2}}, subsets([]int{2, 1, 2, 1}, 3))
	assert.ElementsMatch(t, [][]int{{1, 1, 2}, {2, 2}}, subsets([]int{2, 1, 2, 1}, 4))
}

func TestItemsInAnyOrder(t *testing.T) {
	items := []int{9, 3, 1, 4}
	assert.ElementsMatch(t, [][]int{{1, 3}, {4}}, subsets(items, 4))
	assert.Equal(t, []int{9, 3, 1, 4}, items, "the items afterwards")
}
