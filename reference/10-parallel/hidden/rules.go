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
				return !repeats(b) && b.Answer < b.Solutions
			}},
		{Mistake: "aliasing",
			Advice: "Some prefixes are searched twice, and others never. The jobs share a slice or a variable that changes before they read it. Give each job its own.",
			Fits: func(t *judge.T) bool {
				b := count.Branches(t, telling)
				return repeats(b) && misses(b)
			}},
		{Mistake: "duplicates", Advice: "Every worker counts every solution. Give each branch to just one of them.",
			Fits: func(t *judge.T) bool {
				return workers > 1 && count.Agrees(func(n int) int { return workers * len(search.Solutions(n)) })(t)
			}},
	})
}

// repeats reports whether some prefix was searched twice.
func repeats(b search.Branches) bool {
	sorted := slices.SortedFunc(slices.Values(b.Prefixes), slices.Compare)
	return len(slices.CompactFunc(sorted, slices.Equal)) < len(b.Prefixes)
}

// misses reports whether some solution is in no branch, and nor is its mirror image.
func misses(b search.Branches) bool {
	searched := func(queens []int) bool {
		return slices.ContainsFunc(b.Prefixes, func(prefix []int) bool { return slices.Equal(prefix, queens[:min(len(prefix), telling)]) })
	}
	solutions := search.Solutions(telling) // in order, so the last mirrors the first
	for i, queens := range solutions {
		if !searched(queens) && !searched(solutions[len(solutions)-1-i]) {
			return true
		}
	}
	return false
}

var (
	unevenShares = judge.Rule{
		Mistake: "skips-column",
		Advice:  "Some branches go to no worker. When the jobs do not divide evenly among the workers, who gets those that are left over?",
		Fits: func(t *judge.T) bool {
			alone, shared := with(1).Branches(t, telling), with(4).Branches(t, telling)
			return !repeats(shared) && shared.Solutions < alone.Solutions && shared.Answer >= shared.Solutions
		},
	}
	oneAtATime = judge.Rule{
		Mistake: "not-concurrent",
		Advice:  "Your jobs run one after another. Start all the workers before you wait for any, and hold no lock while one searches.",
		Fits:    func(t *judge.T) bool { return crowd(t, 8, 2) <= 1 },
	}
)
