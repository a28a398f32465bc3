package listing

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestFault(t *testing.T) {
	c := Case{Items: []int{1, 2, 2, 3}}
	pairs := Puzzle{
		Noun: "pair",
		Want: func(Case) [][]int { return [][]int{{1, 2}, {2, 2}} },
		Flaw: func(c Case, pair []int) string { return Overuse(c.Items, pair) },
	}
	assert.Empty(t, pairs.Fault(c, [][]int{{2, 2}, {1, 2}}), "answers may come in any order")
	for want, got := range map[string][][]int{
		"returned 0 pairs, want 2. It missed [1 2].":                  nil,
		"returned 2 pairs. It missed [1 2].":                          {{2, 1}, {2, 2}},
		"It gave [2 2] more than once.":                               {{2, 2}, {1, 2}, {2, 2}},
		"[1 9] holds 9, which is not one of the items.":               {{1, 9}},
		"has 3 copies of 2, but the items have only 2.":               {{2, 2, 2}},
		"\n    got      want\n    [2 2]    [1 2]\n             [2 2]": {{2, 2}},
	} {
		assert.Contains(t, pairs.Fault(c, got), want)
	}

	pairs.Unordered = true
	assert.Empty(t, pairs.Fault(c, [][]int{{2, 1}, {2, 2}}))
	assert.Contains(t, pairs.Fault(c, [][]int{{2, 1}, {2, 2}, {1, 2}}), "more than once")
}

func TestLists(t *testing.T) {
	assert.Equal(t, [][]int{{1}, {2}, {1, 2}, {2, 1}}, Lists(3, 2, false))
	assert.Equal(t, [][]int{{1, 1}, {2, 2}}, Lists(2, 2, true))
}

func TestDraw(t *testing.T) {
	items := Draw(rand.New(rand.NewPCG(1, 2)), 5, 7, 2, 2, 2)
	slices.Sort(items)
	assert.Equal(t, []int{5, 5, 6, 6, 7, 7}, items)
}
