package symmetry

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"eightqueens/reference/internal/page"
	"eightqueens/reference/internal/search"
)

func TestCountsArePublishedOnes(t *testing.T) {
	for i, want := range page.Distinct {
		assert.Equal(t, want, Distinct(i+1))
		assert.Equal(t, page.Solutions[i], Count(i+1))
	}
}

func TestTextFigures(t *testing.T) {
	row, half := "solutions", 0
	for col := range 8 {
		row += fmt.Sprint(" ", search.Beginning(8, col))
		if col < 4 {
			half += search.Nodes(8, []int{col})
		}
	}
	page.Shows(t, "%s", row)
	page.Shows(t, "still places %v queens", page.Search(8).Placed)
	page.Shows(t, "places %v queens instead of %v", half, page.Search(8).Placed)

	three, middle := search.Beginning(7, 0)+search.Beginning(7, 1)+search.Beginning(7, 2), search.Beginning(7, 3)
	page.Shows(t, "Seven queens have %v solutions", Count(7))
	page.Shows(t, "give %v, and four give %v. The middle column starts %v solutions", 2*three, 2*(three+middle), middle)

	page.Shows(t, "The %v solutions for eight queens are only %v families", Count(8), Distinct(8))
	sizes := map[string]int{}
	for _, queens := range search.Solutions(8) {
		sizes[fmt.Sprint(Canonical(queens))]++
	}
	assert.Equal(t, []int{4, 8}, slices.Sorted(maps.Values(sizes))[:2], "just one family is small")
}

func TestTextDrawsTheImages(t *testing.T) {
	queens, drawing := []int{0, 2, 4, 1, 3}, ""
	for row := range queens {
		for _, image := range [][]int{queens, mirrored(queens), turned(queens)} {
			drawing += strings.Repeat(". ", image[row]) + "Q " + strings.Repeat(". ", 4-image[row])
		}
	}
	page.Shows(t, "%v mirrored turned clockwise %s", queens, drawing)
}
