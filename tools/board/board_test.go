package board_test

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"eightqueens/reference/04-collect"
	"eightqueens/tools/board"
)

func init() { _ = flag.Set("rapid.seed", "8") }

// reaches moves a queen from a, square by square, and looks for b.
func reaches(a, b board.Square) bool {
	for direction := range 9 {
		for distance := 1; distance < 20; distance++ {
			if b == (board.Square{Row: a.Row + distance*(direction/3-1), Col: a.Col + distance*(direction%3-1)}) {
				return true
			}
		}
	}
	return false
}

func TestLineAgreesWithMovingAQueen(t *testing.T) {
	squares := rapid.Custom(func(t *rapid.T) board.Square {
		return board.Square{Row: rapid.IntRange(0, 19).Draw(t, "row"), Col: rapid.IntRange(0, 19).Draw(t, "col")}
	})
	rapid.Check(t, func(t *rapid.T) {
		a := squares.Draw(t, "a")
		b := squares.Filter(func(b board.Square) bool { return b != a }).Draw(t, "b")
		require.Equal(t, reaches(a, b), board.Line(a, b) != "")
		require.Equal(t, board.Line(a, b), board.Line(b, a))
	})
}

func TestFlawAcceptsSolutionsAndNothingElse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(4, 8).Draw(t, "n")
		all := collect.All(n)
		queens := slices.Clone(rapid.SampledFrom(all).Draw(t, "solution"))
		require.Empty(t, board.Flaw(n, queens))
		require.NotEmpty(t, board.Flaw(n, queens[:n-1]))
		require.NotEmpty(t, board.Flaw(n+1, queens))

		row, other := rapid.IntRange(0, n-1).Draw(t, "row"), rapid.IntRange(0, n-1).Draw(t, "other")
		if rapid.Bool().Draw(t, "swap") {
			queens[row], queens[other] = queens[other], queens[row]
		} else {
			queens[row] = rapid.IntRange(-2, n+1).Draw(t, "col")
		}
		solution := slices.ContainsFunc(all, func(s []int) bool { return slices.Equal(s, queens) })
		require.Equal(t, solution, board.Flaw(n, queens) == "")
	})
}

func TestPictureFitsTheLargestBoard(t *testing.T) {
	text := board.Picture{N: 20, Queens: board.Squares([]int{20}), Note: "a note that does not fit beside it"}.String()
	assert.NotRegexp(t, `[^\n]{78}`, text)
	assert.Contains(t, text, ".  Q\n")
	assert.Contains(t, text, "\n\n     a note")
}

func ExamplePicture() {
	a, b := board.Square{Row: 0, Col: 2}, board.Square{Row: 2, Col: 0}
	fmt.Printf("|\n%v", board.Picture{N: 3, Queens: []board.Square{a, b}, Note: board.Attack(a, b)})
	// Output:
	// |
	//         0 1 2
	//      0  . . Q
	//      1  . . .
	//      2  Q . .     (0,2) attacks (2,0) along the / diagonal
}
