package parallel

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"eightqueens/reference/internal/page"
	"eightqueens/reference/internal/search"
)

func TestCountsArePublishedOnes(t *testing.T) {
	for i, want := range page.Solutions {
		assert.Equal(t, want, Count(i+1, 1+i%4))
	}
}

func TestTextFigures(t *testing.T) {
	column := func(col int) int { return search.Nodes(8, []int{col}) }
	page.Shows(t, "left %v queens", column(0)+column(1)+column(2)+column(3))
	page.Shows(t, "place %v, %v, %v and %v queens", column(0), column(1), column(2), column(3))

	peaceful, placed := 0, make([]int, 8)
	for _, j := range split(8) { // each goes to the worker that is free first
		if nodes := search.Nodes(8, j.prefix); nodes > 0 {
			peaceful++
			placed[slices.Index(placed, slices.Min(placed))] += nodes
		}
	}
	page.Shows(t, "there are %v jobs", peaceful)
	page.Shows(t, "then places about %v queens", slices.Max(placed))
	page.Shows(t, "with %v comparisons, and now none of eight workers needs to place more than about %v", page.Comparisons(8), slices.Max(placed))
}
