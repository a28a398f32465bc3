// Package resume finds solutions of the n queens puzzle one at a time.
package resume

import "iter"

// To build on earlier work, remove the slashes before the import you need.
// import "eightqueens/lessons/01-safety"

// A Search is a search that can pause between solutions.
type Search struct {
	// TODO: add the fields you need.
}

// NewSearch returns a search of an n by n board that has not started yet.
func NewSearch(n int) *Search {
	// TODO: write NewSearch.
	return &Search{}
}

// Next searches on to the next solution in lexicographic order, and returns a
// board that is the caller's own. When there are no more, it returns false,
// then and on every later call.
func (s *Search) Next() ([]int, bool) {
	// TODO: write Next.
	return nil, false
}

// Solutions returns the solutions on an n by n board in lexicographic order,
// each the caller's own. It searches only as far as the caller reads.
func Solutions(n int) iter.Seq[[]int] {
	// TODO: write Solutions.
	return func(yield func([]int) bool) {}
}
