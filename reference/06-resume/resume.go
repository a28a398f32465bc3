// Package resume finds solutions of the n queens puzzle one at a time.
package resume

import (
	"iter"
	"slices"

	"eightqueens/reference/01-safety"
)

// A Search is a search that can pause between solutions.
type Search struct {
	queens []int // a cursor for each row
	row    int   // the row to work on next; -1 when the search is over
}

// NewSearch returns a search of an n by n board that has not started yet.
func NewSearch(n int) *Search {
	s := &Search{queens: make([]int, n)}
	s.queens[0] = -1
	return s
}

// Next searches on to the next solution in lexicographic order, and returns a
// board that is the caller's own. When there are no more, it returns false,
// then and on every later call.
func (s *Search) Next() ([]int, bool) {
	n := len(s.queens)
	for s.row >= 0 {
		s.queens[s.row]++
		switch {
		case s.queens[s.row] == n:
			s.row--
		case !safety.Safe(s.queens, s.row):
		case s.row == n-1:
			return slices.Clone(s.queens), true
		default:
			s.row++
			s.queens[s.row] = -1
		}
	}
	return nil, false
}

// Solutions returns the solutions on an n by n board in lexicographic order,
// each the caller's own. It searches only as far as the caller reads.
func Solutions(n int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		s := NewSearch(n)
		for {
			queens, ok := s.Next()
			if !ok || !yield(queens) {
				return
			}
		}
	}
}
