package sudoku_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"eightqueens/reference/14-sudoku"
	"eightqueens/reference/14-sudoku/hidden"
	"eightqueens/reference/internal/page"
)

// A choice picks the cell to fill next, or nil if the board is full.
type choice func(*sudoku.Board) (cell *int, candidates []int)

func firstEmpty(b *sudoku.Board) (*int, []int) {
	for i := range 81 {
		if b[i/9][i%9] == 0 {
			return &b[i/9][i%9], sudoku.Candidates(b, i/9, i%9)
		}
	}
	return nil, nil
}

// written counts the digits that a search writes up to its first solution.
func written(b sudoku.Board, choose choice) (count int) {
	var fill func() bool
	fill = func() bool {
		cell, digits := choose(&b)
		for _, digit := range digits {
			count++
			if *cell = digit; fill() {
				return true
			}
			*cell = 0
		}
		return cell == nil
	}
	fill()
	return count
}

func TestTextDrawsThePuzzle(t *testing.T) {
	for row, d := range hidden.Example {
		digits := fmt.Sprint(d[0], d[1], d[2], " | ", d[3], d[4], d[5], " | ", d[6], d[7], d[8])
		page.Shows(t, "%v %s", row, strings.ReplaceAll(digits, "0", "."))
	}
}

func TestTextFigures(t *testing.T) {
	var upright, turned sudoku.Board = hidden.Example, sudoku.Board{}
	for i := range 81 {
		turned[i/9][i%9] = upright[8-i/9][8-i%9]
	}
	empty := strings.Count(fmt.Sprint(upright), "0")
	page.Shows(t, "has %v empty cells, and the plain search writes %v digits", empty, written(upright, firstEmpty))
	page.Shows(t, "it writes only %v.", written(turned, firstEmpty))

	guess, sure := sudoku.Candidates(&upright, 0, 1), sudoku.Candidates(&upright, 3, 0)
	require.Equal(t, []int{2, 1}, []int{len(guess), len(sure)})
	page.Shows(t, "starts at (0,1), and has to guess between %v and %v. But at (3,0), only %v fits", guess[0], guess[1], sure[0])

	for _, b := range []sudoku.Board{upright, turned} {
		page.Shows(t, "the search now writes %v digits", written(b, sudoku.MostConstrained))
		require.Equal(t, empty, written(b, sudoku.MostConstrained), "it never goes back")
	}
	page.Shows(t, "at most %v empty cells", hidden.MostEmpty)
}
