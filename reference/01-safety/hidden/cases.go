package hidden

import (
	"iter"
	"slices"

	"eightqueens/reference/01-safety"
	"eightqueens/tools/board"
	"eightqueens/tools/judge"
)

// pairs yields every two different squares of a board of size n, in both orders,
// those that fit on a smaller board first.
func pairs(n int) iter.Seq2[board.Square, board.Square] {
	return func(yield func(a, b board.Square) bool) {
		for size := 2; size <= n; size++ {
			for i := range size * size {
				for j := range size * size {
					a, b := board.Square{Row: i / size, Col: i % size}, board.Square{Row: j / size, Col: j % size}
					if a != b && max(a.Row, a.Col, b.Row, b.Col) == size-1 && !yield(a, b) {
						return
					}
				}
			}
		}
	}
}

// positions yields, row by row, every way to fill a board of size n down to a
// row, whose queen may be in column n. Later rows hold -1. If peaceful, the
// queens above that row do not attack each other.
func positions(n int, peaceful bool) iter.Seq2[[]int, int] {
	return func(yield func(queens []int, row int) bool) {
		queue := [][]int{nil}
		for ; len(queue) > 0; queue = queue[1:] {
			row := len(queue[0])
			for col := range n + 1 {
				queens := slices.Concat(queue[0], []int{col}, slices.Repeat([]int{-1}, n-1-row))
				if _, attacked := board.Attacker(queens, row); col < n && row < n-1 && (!peaceful || !attacked) {
					queue = append(queue, slices.Clone(queens[:row+1]))
				}
				if !yield(queens, row) {
					return
				}
			}
		}
	}
}

// alone returns a board of size n with queens on a and b, on which no other
// queen attacks b.
func alone(n int, a, b board.Square) []int {
	queens := make([]int, n)
	for row := range queens {
		for row != b.Row && board.Line(board.Square{Row: row, Col: queens[row]}, b) != "" {
			queens[row]++
		}
	}
	queens[a.Row], queens[b.Row] = a.Col, b.Col
	return queens
}

// attacks asks the learner's Attacks about two squares.
func attacks(t *judge.T, a, b board.Square) bool {
	return judge.Bind(t, safety.Attacks)(a.Row, a.Col, b.Row, b.Col)
}

func safe(t *judge.T, row int, queens ...int) bool { return judge.Bind(t, safety.Safe)(queens, row) }
