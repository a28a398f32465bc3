package hidden

import (
	"slices"

	"eightqueens/reference/internal/search"
	"eightqueens/tools/judge"
)

// telling is a size on which every column starts a solution.
const telling = 5

// rules returns the rules for a count that is wrong with so many workers.
func rules(workers int) []judge.Rule {
	count := with(workers)
	return slices.Concat(count.BranchRules(), []judge.Rule{
		{Mistake: "lost-result",
			Advice: "Your jobs find more solutions than you return. Does Count wait until every job is done, and is each result added to the total that you return?",
			Fits: func(t *judge.T) bool {
				b := count.Branches(t, telling)
				return b.Repeated() == nil && b.Answer < b.Solutions
			}},
		{Mistake: "aliasing",
			Advice: "Later prefixes are searched in place of earlier ones. That happens when jobs share a slice or a variable that changes before they read it. Give each job its own.",
			Fits: func(t *judge.T) bool {
				b := count.Branches(t, telling)
				return b.Repeated() != nil && b.Missed(telling, true) != nil && readsLate(b)
			}},
		{Mistake: "duplicates", Advice: "Every worker counts every solution. Give each branch to just one of them.",
			Fits: func(t *judge.T) bool {
				return workers > 1 && count.Agrees(func(n int) int { return workers * len(search.Solutions(n)) })(t)
			}},
	})
}

// readsLate reports whether the prefixes drift toward the last job's, and never
// back to the first. That is what jobs see if they share memory with the loop
// that makes them. A job that is given the wrong number shows no such drift.
func readsLate(b search.Branches) bool {
	sorted := slices.SortedFunc(slices.Values(b.Prefixes), slices.Compare)
	zero := func(prefix []int) bool { return len(prefix) == 0 || slices.Max(prefix) == 0 }
	return !zero(sorted[1]) && slices.Min(sorted[len(sorted)-1]) >= telling/2
}

var (
	unevenShares = judge.Rule{
		Mistake: "skips-column",
		Advice:  "Some branches go to no worker. When the jobs do not divide evenly among the workers, who gets those that are left over?",
		Fits: func(t *judge.T) bool {
			alone := with(1).Branches(t, telling)
			return slices.ContainsFunc([]int{4, 7, 8}, func(workers int) bool {
				shared := with(workers).Branches(t, telling)
				return shared.Repeated() == nil && shared.Solutions < alone.Solutions && shared.Answer >= shared.Solutions
			})
		},
	}
	oneAtATime = judge.Rule{
		Mistake: "not-concurrent",
		Advice:  "Your jobs run one after another. Start all the workers before you wait for any, and hold no lock while one searches.",
		Fits:    func(t *judge.T) bool { return crowd(t, 8, 2) <= 1 },
	}
)
