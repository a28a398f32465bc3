package hidden

import (
	"slices"

	"eightqueens/tools/board"
	"eightqueens/tools/judge"
)

var holeRules = []judge.Rule{
	{Advice: "Your count takes no notice of the holes. A square is free only if it is not attacked, and not a hole.",
		Fits: closes(func([][2]int, [2]int) bool { return false })},
	{Mistake: "bad-pruning", Advice: "You give up the rest of a row at a hole. The squares after it may still be free.",
		Fits: eachCloses(func(hole, s board.Square) bool { return s.Row == hole.Row && s.Col >= hole.Col })},
	{Advice: "Your holes attack like queens. A hole closes its own square and no other, so it must not set the flags of its lines.",
		Fits: eachCloses(func(hole, s board.Square) bool { return s == hole || s.Row != hole.Row && board.Line(hole, s) != "" })},
	{Advice: "You keep only one hole for each row. A row can have several.",
		Fits: closes(func(holes [][2]int, square [2]int) bool {
			for _, hole := range slices.Backward(holes) {
				if hole[0] == square[0] {
					return hole == square
				}
			}
			return false
		})},
	{Advice: "You look only at the first hole of the list. A square is free only if it is none of them.",
		Fits: closes(func(holes [][2]int, square [2]int) bool { return holes[0] == square })},
}

// closes returns the test that the learner's code counts as if the holes closed
// just these squares.
func closes(closed func(holes [][2]int, square [2]int) bool) func(*judge.T) bool {
	return func(t *judge.T) bool {
		for _, holes := range [][][2]int{
			{{0, 0}}, {{1, 2}}, {{3, 1}}, {{2, 4}}, {{1, 3}, {1, 0}}, {{2, 1}, {0, 1}}, {{0, 2}, {3, 3}, {0, 4}, {3, 0}},
		} {
			for n := 5; n <= 7; n++ {
				if count(t, n, holes) != len(avoiding(n, func(square [2]int) bool { return closed(holes, square) })) {
					return false
				}
			}
		}
		return true
	}
}

// eachCloses is closes, for holes that act one by one.
func eachCloses(closed func(hole, square board.Square) bool) func(*judge.T) bool {
	return closes(func(holes [][2]int, s [2]int) bool {
		return slices.ContainsFunc(holes, func(h [2]int) bool {
			return closed(board.Square{Row: h[0], Col: h[1]}, board.Square{Row: s[0], Col: s[1]})
		})
	})
}
