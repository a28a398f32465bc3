package search

import (
	"slices"
	"sync"

	"eightqueens/tools/judge"
)

// A Solver asks the learner's code for every solution of size n.
type Solver func(t *judge.T, n int) Answer

// An Answer is a number of solutions, and the boards too if the function gives them.
type Answer struct {
	Count  int
	Boards [][]int // nil if the function only counts
}

// Listed returns the answer that consists of boards.
func Listed(boards [][]int) Answer { return Answer{len(boards), append([][]int{}, boards...)} }

// Visits returns the Solver for the learner's version of a function that calls
// visit with each solution.
func Visits(solve func(n int, visit func([]int))) Solver {
	return func(t *judge.T, n int) Answer {
		var boards [][]int
		judge.Bind(t, solve)(n, func(queens []int) { boards = append(boards, queens) })
		return Listed(boards)
	}
}

// Counts returns the Solver for the learner's version of a function that counts.
func Counts(count func(n int) int) Solver {
	return func(t *judge.T, n int) Answer { return Answer{Count: judge.Bind(t, count)(n)} }
}

// is reports whether a is the given boards, in any order.
func (a Answer) is(boards [][]int) bool {
	return a.Count == len(boards) && (a.Boards == nil || equal(sorted(a.Boards), sorted(boards)))
}

// right reports whether the learner's code answers rightly for each size.
func (s Solver) right(t *judge.T, sizes ...int) bool {
	return every(sizes, func(n int) bool { return s(t, n).is(Solutions(n)) })
}

var solved sync.Map // a walk for each size

// tree returns the right search of size n.
func tree(n int) *walk {
	w, ok := solved.Load(n)
	if !ok {
		w, _ = solved.LoadOrStore(n, model(right).run(n))
	}
	return w.(*walk)
}

// Solutions returns the solutions of size n in lexicographic order. The caller
// must not change them.
func Solutions(n int) [][]int { return tree(n).boards }

func sorted(boards [][]int) [][]int { return slices.SortedFunc(slices.Values(boards), slices.Compare) }

func equal(a, b [][]int) bool { return slices.EqualFunc(a, b, slices.Equal) }

func every[E any](list []E, holds func(E) bool) bool {
	return !slices.ContainsFunc(list, func(e E) bool { return !holds(e) })
}
