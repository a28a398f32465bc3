package permutations_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/lessons/12-permutations"
)

func TestDifferentItems(t *testing.T) {
	require.Equal(t, [][]int{{7}}, permutations.Permutations([]int{7}))
	want := [][]int{{1, 2, 3}, {1, 3, 2}, {2, 1, 3}, {2, 3, 1}, {3, 1, 2}, {3, 2, 1}}
	assert.ElementsMatch(t, want, permutations.Permutations([]int{1, 2, 3}))
}

func TestEqualItems(t *testing.T) {
	require.Equal(t, [][]int{{5, 5}}, permutations.Permutations([]int{5, 5}))
	want := [][]int{{1, 1, 2}, {1, 2, 1}, {2, 1, 1}}
	assert.ElementsMatch(t, want, permutations.Permutations([]int{1, 2, 1}))
}

func TestItemsStayAsTheyWere(t *testing.T) {
	items := []int{4, 1, 3, 2}
	count := len(permutations.Permutations(items))
	assert.Equal(t, 24, count, "the number of orderings")
	assert.Equal(t, []int{4, 1, 3, 2}, items, "the items afterwards")
}
