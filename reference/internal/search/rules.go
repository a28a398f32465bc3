package search

import (
	"slices"

	"eightqueens/tools/board"
	"eightqueens/tools/judge"
)

// SmallN is the advice for code that is wrong only below size 4.
const SmallN = "You are right from n = 4 up. Small boards need no special case: one queen on one square is a solution, and sizes 2 and 3 have none."

// Rules returns the rules for a search that gives wrong answers.
func (s Solver) Rules() []judge.Rule {
	rules := []judge.Rule{
		{Mistake: Table.Mistake, Fits: s.hardCoded, Advice: Table.Advice},
		{Mistake: "fixed-size", Fits: s.fixedSize,
			Advice: "Your code is right for n = 8, but not for this size. Look for a number that should depend on n."},
		{Mistake: "small-n", Fits: s.smallN, Advice: SmallN},
		{Mistake: "wrong-order", Fits: s.wrongOrder,
			Advice: "Lexicographic order is what you get by filling the rows from the top, and exploring each row's columns from left to right. Swapping columns about disturbs that order, and a stack gives back last what you pushed first."},
		{Mistake: "duplicates", Fits: s.duplicates,
			Advice: "You find every solution, but give it more than once."},
		{Mistake: "aliasing", Fits: s.aliasing,
			Advice: "You find every solution, but keep the very slice that the search goes on changing. Keep a copy of it."},
		{Mistake: "lost-result", Fits: s.lostResult,
			Advice: "Your search reaches every solution, but they do not all get back to the caller. Follow one on its way up. Is a result dropped, or overwritten where it should be added? Is it put in a parameter, which is only a copy?"},
		{Mistake: "lost-result", Fits: s.blank(func(int) int { return 0 }),
			Advice: "You find every solution, but your copy of it is blank: it has no entries. copy(to, from) fills only as many entries as to already has."},
		{Mistake: "lost-result", Fits: s.blank(func(n int) int { return n }),
			Advice: "You give as many boards as there are solutions, but each holds only zeros. Follow one column from the square that you choose to the board that you hand over."},
		{Mistake: "base-case", Fits: s.endsLate,
			Advice: "You place all n queens, and then look for a square for one more. Which value of row means that the board is full?"},
		{Mistake: "reads-unplaced", Fits: s.fearsZeros, Advice: readsUnplaced},
		{Mistake: "checks-self", Fits: s.checksSelf,
			Advice: "Not even the first queen is safe: you compare her with herself. Look only at the rows above hers."},
	}
	return append(rules, s.suspectRules(func(w *walk) *walk { return w })...)
}

func (s Solver) hardCoded(t *judge.T) bool {
	right, steps := false, map[int]int{}
	for n := 4; n <= 10 && steps[n-1] < Affordable; n++ {
		steps[n] = t.Steps(func() { right = s.right(t, n) })
		if right && !searches(steps, n) {
			return true
		}
		if !right && steps[n] > 100 { // a wrong search, not a wrong constant
			return false
		}
	}
	return false
}

func (s Solver) fixedSize(t *judge.T) bool {
	const eightQueens = 2_000_000 // a search of size 8, with room to spare
	atEight := func() bool {
		t.Budget = eightQueens
		right := false
		return t.Steps(func() { right = s.right(t, 8) }) >= 2000 && right
	}
	if s.wrong(t, 4) {
		return s.wrong(t, 5) && s.wrong(t, 6) && atEight()
	}
	count := 0
	return s.right(t, 5, 6, 7) && atEight() && (!t.Returns(func() { count = s(t, 9).Count }) || count != len(Solutions(9)))
}

func (s Solver) smallN(t *judge.T) bool { return !s.right(t, 1, 2, 3) && s.right(t, telling...) }

func (s Solver) wrongOrder(t *judge.T) bool {
	return s.right(t, 1, 2, 3) && s.right(t, telling...) && !every(telling, func(n int) bool {
		return slices.IsSortedFunc(s(t, n).Boards, slices.Compare)
	})
}

func (s Solver) duplicates(t *judge.T) bool {
	return every(telling, func(n int) bool {
		answer, want := s(t, n), Solutions(n)
		if answer.Boards == nil {
			return answer.Count == 2*len(want)
		}
		return answer.Count > len(want) && equal(distinct(answer.Boards), want)
	})
}

// aliasing looks for boards that are one and the same memory, or that begin
// rightly and had their ends overwritten, as happens with append.
func (s Solver) aliasing(t *judge.T) bool {
	spoilt := false
	for n := 4; n <= 9 && !spoilt; n++ {
		answer, want := s(t, n), Solutions(n)
		beginRightly := slices.EqualFunc(sorted(answer.Boards), want, func(a, b []int) bool { return len(a) == n && a[0] == b[0] && a[1] == b[1] })
		spoilt = !answer.is(want)
		if spoilt && (answer.Count != len(want) || !t.Last().Shared && (!beginRightly || t.Last().Values == nil)) {
			return false
		}
	}
	return spoilt && every(telling, func(n int) bool { return s(t, n).Count == len(Solutions(n)) })
}

func (s Solver) lostResult(t *judge.T) bool {
	short := every(telling, func(n int) bool {
		answer := s(t, n)
		return answer.Count < len(Solutions(n)) && every(answer.Boards, func(queens []int) bool { return board.Flaw(n, queens) == "" })
	})
	return short && s.ReachesAll(t)
}

// blank returns the test that there is a board for each solution, which holds
// nothing but so many zeros.
func (s Solver) blank(zeros func(n int) int) func(*judge.T) bool {
	return func(t *judge.T) bool {
		return every(telling, func(n int) bool {
			blanks := slices.Repeat([][]int{make([]int, zeros(n))}, len(Solutions(n)))
			return equal(s(t, n).Boards, blanks) && !t.Last().Shared
		})
	}
}

func (s Solver) endsLate(t *judge.T) bool {
	return s.empty(t) && s.counts(t, judge.Func, judge.Loop).match(func(n int) int { return n * (tree(n).placed + 1) })
}

// fearsZeros looks for a search that takes the zeros of a new slice for queens.
// Then column c of row 0 is attacked from row c, or column 0 from row 1, and the
// scan for attackers gets just that far.
func (s Solver) fearsZeros(t *judge.T) bool {
	return s.empty(t) && s.counts(t, judge.Loop).match(func(n int) int { return n*(n+1)/2 + 1 })
}

// checksSelf looks for a search that gets no further than row 0, although an
// inner loop runs for each square of it. Row 0 has no rows above to loop over.
func (s Solver) checksSelf(t *judge.T) bool {
	return s.empty(t) && every(telling, func(n int) bool {
		var loops []int
		for _, event := range t.Record(tracedSteps, func() { s(t, n) }) {
			if site, _ := t.Program().Site(event.Site); site.Kind == judge.Loop {
				loops = append(loops, event.Site)
			}
		}
		return len(loops) <= 4*n+4 && len(slices.Compact(loops)) >= 2*n
	})
}
