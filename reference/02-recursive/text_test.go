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

func drawTree(n int, queens []int, margin string) string {
	var children [][]int
	for col := range n {
		if child := append(slices.Clone(queens), col); safety.Safe(child, len(queens)) {
			children = append(children, child)
		}
	}
	text := fmt.Sprint(queens)
	if len(queens) == n {
		return text + "  solution\n"
	} else if children == nil {
		return text + "  dead end\n"
	}
	text += "\n"
	for _, child := range children[:len(children)-1] {
		text += margin + "├─ " + drawTree(n, child, margin+"│  ")
	}
	return text + margin + "└─ " + drawTree(n, children[len(children)-1], margin+"   ")
}

func TestTextDrawsTheTree(t *testing.T) {
	page.Shows(t, "```\n%s```", drawTree(4, nil, ""))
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
