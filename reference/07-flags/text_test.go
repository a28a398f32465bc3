package flags_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"eightqueens/reference/07-flags"
	"eightqueens/reference/internal/page"
	"eightqueens/reference/internal/search"
)

func TestCountsArePublishedOnes(t *testing.T) {
	for i, want := range page.Solutions[:11] {
		assert.Equal(t, want, flags.Count(i+1, nil))
	}
}

func TestTextFigures(t *testing.T) {
	eight := page.Search(8)
	page.Shows(t, "tests %v squares", eight.Tests)
	page.Shows(t, "comes to %v comparisons", page.Comparisons(8))
	page.Shows(t, "make %v of them to find %v safe squares", eight.Tests, eight.Placed)
	page.Shows(t, "`Count(4, [][2]int{{0, 1}})`. It returns %v,", flags.Count(4, [][2]int{{0, 1}}))
	page.Shows(t, "seem to have %v solutions instead of %v.", search.WithSquareFlags(5), flags.Count(5, nil))
}

func TestTextNumbersTheDiagonals(t *testing.T) {
	table := ""
	for row := range 4 {
		table += fmt.Sprintln(row, row+1, row+2, row+3, row, row-1, row-2, row-3)
	}
	page.Shows(t, "%s", table)
}
