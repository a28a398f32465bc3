package collect_test

import (
	"testing"

	"eightqueens/reference/02-recursive"
	"eightqueens/reference/04-collect"
	"eightqueens/reference/internal/page"
)

func TestTextFigures(t *testing.T) {
	four := collect.All(4)
	page.Shows(t, "the solutions `%v` and `%v`", four[0], four[1])

	var aliased [][]int
	recursive.Solve(4, func(queens []int) { aliased = append(aliased, queens) })
	page.Shows(t, "`%v`. The count is right", aliased)

	eight := page.Search(8)
	page.Shows(t, "after %v of the %v tests", eight.Found[0], eight.Tests)
}
