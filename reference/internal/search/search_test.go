package search

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"eightqueens/tools/board"
)

func TestSolutionsAreTheKnownOnes(t *testing.T) {
	nodes := []int{2, 3, 6, 17, 54, 153, 552, 2057, 8394, 35539}
	for i, count := range []int{1, 0, 0, 2, 10, 4, 40, 92, 352, 724} {
		n := i + 1
		assert.Len(t, Solutions(n), count)
		assert.Equal(t, nodes[i], tree(n).placed+1)
		assert.True(t, slices.IsSortedFunc(Solutions(n), slices.Compare))
		for _, queens := range Solutions(n) {
			assert.Empty(t, board.Flaw(n, queens))
		}
	}
}

func TestModelsGiveTheCountsThatLearnersReport(t *testing.T) {
	counts := func(mistake string, n int) (found []int) {
		for _, s := range suspects {
			for _, m := range s.models {
				if s.mistake == mistake {
					found = append(found, len(m.run(n).boards))
				}
			}
		}
		return found
	}
	assert.Equal(t, []int{24}, counts("no-diagonal", 4))
	assert.Equal(t, []int{2113, 2113}, counts("one-diagonal", 8))
	assert.Equal(t, []int{48042}, counts("no-column", 8))
	assert.Equal(t, []int{16, 2}, counts("adjacent-only", 4))
	assert.Contains(t, counts("base-case", 8), 312)
	assert.Contains(t, counts("undo", 5), 15)
}

func TestEveryModelIsWrong(t *testing.T) {
	for _, s := range suspects {
		for i, m := range s.models {
			assert.False(t, every(telling, func(n int) bool { return Listed(m.run(n).boards).is(Solutions(n)) }), "model %d of %q", i, s.advice)
		}
	}
}
