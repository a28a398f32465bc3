package hidden

import (
	"eightqueens/reference/14-sudoku"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

// Example is the puzzle in the lesson's text. A plain search finds it far harder
// one way up than the other.
var Example = [9][9]int{
	{2, 0, 7, 0, 0, 9, 0, 4, 8},
	{5, 0, 0, 7, 0, 0, 0, 0, 9},
	{0, 0, 0, 0, 0, 0, 0, 0, 0},
	{0, 9, 0, 0, 7, 0, 0, 6, 0},
	{4, 2, 0, 9, 0, 6, 0, 8, 7},
	{0, 8, 0, 0, 5, 0, 0, 2, 0},
	{0, 0, 0, 0, 0, 0, 0, 0, 0},
	{8, 0, 0, 0, 0, 3, 0, 0, 1},
	{3, 1, 0, 2, 0, 0, 7, 0, 4},
}

// remarkOnOrder points a plain search to the better way. It costs no points,
// even if the search does not finish.
func remarkOnOrder(t *judge.T) {
	t.Returns(func() {
		t.Budget = 20_000_000
		solve := judge.Bind(t, sudoku.Solve)
		upright := t.Steps(func() { solve(Example) })
		turned := t.Steps(func() { solve(grid(Example).upsideDown()) })
		if max(upright, turned) > 8*min(upright, turned) {
			t.Remark("Solve took %s steps for the puzzle in the lesson, and %s for the same puzzle upside down. "+
				"That is allowed, but it leaves your search to luck. Try filling the cell with the fewest candidates first.",
				words.Number(upright), words.Number(turned))
		}
	})
}
