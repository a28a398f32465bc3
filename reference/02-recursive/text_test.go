package recursive_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"eightqueens/reference/01-safety"
	"eightqueens/reference/04-collect"
	"eightqueens/reference/internal/page"
)

func TestTextDrawsTheTree(t *testing.T) {
	page.Shows(t, "```\n%s```", page.Tree(nil, func(queens []int) (line string, children [][]int) {
		if len(queens) == 4 {
			return fmt.Sprint(queens, " solution"), nil
		}
		for col := range 4 {
			if child := append(slices.Clone(queens), col); safety.Safe(child, len(queens)) {
				children = append(children, child)
			}
		}
		if children == nil {
			return fmt.Sprint(queens, " dead end"), nil
		}
		return fmt.Sprint(queens), children
	}))
}

func TestTextFigures(t *testing.T) {
	page.Shows(t, "that is %v boards", 8*8*8*8*8*8*8*8)
	page.Shows(t, "it is still %v.", 8*7*6*5*4*3*2)
	page.Shows(t, "try all %v of them", 8*8*8*8*8*8)

	four, eight := page.Search(4), page.Search(8)
	page.Shows(t, "tests %v squares and places %v queens. With eight, it tests %v squares", four.Tests, four.Placed, eight.Tests)

	first, _ := collect.First(8)
	page.Shows(t, "`%v`, comes after %v tests", first, eight.Found[0])
	first, _ = collect.First(5)
	page.Shows(t, "straight down to `%v`", first)
	assert.Equal(t, 1+3+5+2+4, page.Search(5).Found[0], "each row is tried only as far as its queen")
}
