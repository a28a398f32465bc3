package hidden

import (
	"math"
	"slices"

	estimate "eightqueens/reference/11-estimate"
	"eightqueens/reference/internal/search"
	"eightqueens/tools/judge"
)

// lastLevel reads the number of solutions from a profile of the right length.
var lastLevel = search.Solver(func(t *judge.T, n int) search.Answer {
	if nodes := judge.Bind(t, estimate.Profile)(n); len(nodes) == n+1 && nodes[0] == 1 {
		return search.Answer{Count: nodes[n]}
	}
	return search.Answer{Count: -1}
})

// profileIs returns the test that the learner's profiles are the right ones,
// after this change.
func profileIs(spoil func(n int, nodes []int) []int) func(*judge.T) bool {
	return func(t *judge.T) bool {
		return !slices.ContainsFunc([]int{4, 5, 6}, func(n int) bool {
			return !slices.Equal(judge.Bind(t, estimate.Profile)(n), spoil(n, estimate.Profile(n)))
		})
	}
}

const noRoot = "You leave out the root. The empty board is a node too, and the only one on level 0."

var profileRules = append(lastLevel.RulesFor("hard-coded", "no-diagonal", "one-diagonal", "no-column", "adjacent-only"),
	judge.Rule{Advice: noRoot, Fits: profileIs(func(_ int, nodes []int) []int { return nodes[1:] })},
	judge.Rule{Advice: noRoot, Fits: profileIs(func(_ int, nodes []int) []int { return append([]int{0}, nodes[1:]...) })},
	judge.Rule{Advice: "Your levels are one too low. The empty board is level 0, so a queen in row 0 makes a node of level 1.",
		Fits: profileIs(func(_ int, nodes []int) []int { return append(nodes[1:], 0) })},
	judge.Rule{Mistake: "base-case", Advice: "You leave out the last level. A full board is a node too, so there are n+1 levels. Count a node before you return from it.",
		Fits: func(t *judge.T) bool {
			return profileIs(func(n int, nodes []int) []int { return nodes[:n] })(t) ||
				profileIs(func(n int, nodes []int) []int { return append(nodes[:n], 0) })(t)
		}},
	judge.Rule{Advice: "You count every square that you test. Only a safe square makes a node.",
		Fits: profileIs(func(n int, nodes []int) []int {
			tested := []int{1}
			for _, parents := range nodes[:n] {
				tested = append(tested, n*parents)
			}
			return tested
		})},
)

// computes returns the test that each of many single probes is one that the
// faulty formula can give, and that they are not all the same.
func computes(faulty formula) func(*judge.T) bool {
	return func(t *judge.T) bool {
		var seen values
		for n := 4; n <= 6; n++ {
			possible := outcomes(n, faulty).values()
			for range 25 {
				got := judge.Bind(t, estimate.Estimate)(n, 1, t.Rand)
				seen = seen.with(got)
				if !possible.has(got) {
					return false
				}
			}
		}
		return len(seen) > 3
	}
}

// ifSolved is f, but nothing for a path that meets a dead end.
func ifSolved(f formula) formula {
	return func(n int, choices []float64) float64 {
		if len(choices) < n {
			return 0
		}
		return f(n, choices)
	}
}

func lastProduct(_ int, choices []float64) float64 { return product(choices) }

var probeRules = []judge.Rule{
	{Advice: noRoot, Fits: computes(func(n int, choices []float64) float64 { return knuth(n, choices) - 1 })},
	{Advice: "You return only the last product, and that estimates the leaves. Each product on the way is the size of one level, so add them all up.",
		Fits: computes(lastProduct)},
	{Advice: "You return the product for the last level, and that estimates the solutions. Each product on the way is the size of one level, so add them all up.",
		Fits: computes(ifSolved(lastProduct))},
	{Advice: "You throw away a probe that meets a dead end. The levels that it did reach still count.", Fits: computes(ifSolved(knuth))},
	{Advice: "You add up the numbers of choices. A level is as wide as the one above it, times the number of choices.",
		Fits: computes(func(_ int, choices []float64) float64 {
			nodes := 1.0
			for _, c := range choices {
				nodes += c
			}
			return nodes
		})},
	{Mistake: "base-case", Advice: "You stop one row early. A queen in the last row makes a node too.",
		Fits: computes(func(n int, choices []float64) float64 { return knuth(n, choices[:min(len(choices), n-1)]) })},
	{Advice: "That is the true size of the tree. But a large tree cannot be searched, so follow just one path for each probe.",
		Fits: func(t *judge.T) bool {
			return !slices.ContainsFunc([]int{3, 6, 7}, func(n int) bool {
				return judge.Bind(t, estimate.Estimate)(n, 1, t.Rand) != float64(search.Nodes(n, nil))
			})
		}},
	{Advice: "This board has no solution, so every probe meets a row with no safe square. There is nothing to choose from, and the probe ends there.",
		Fits: failsAtDeadEnds},
}

// failsAtDeadEnds reports whether a probe returns only if its path ends in a
// solution, and is right then. Half the paths of size 4 do.
func failsAtDeadEnds(t *judge.T) bool {
	probe := judge.Bind(t, estimate.Estimate)
	if probe(1, 1, t.Rand) != 2 || t.Returns(func() { probe(2, 1, t.Rand) }) {
		return false
	}
	for range 20 {
		var got float64
		if t.Returns(func() { got = probe(4, 1, t.Rand) }) {
			return got > 0 && outcomes(4, ifSolved(knuth)).values().has(got)
		}
	}
	return false
}

var meanRules = []judge.Rule{
	{Advice: "You return the sum of the probes. Divide it by their number.",
		Fits: func(t *judge.T) bool {
			return judge.Bind(t, estimate.Estimate)(2, 5, t.Rand) == 5*3 && judge.Bind(t, estimate.Estimate)(1, 7, t.Rand) == 7*2
		}},
	{Advice: "Your mean is always a whole number. Dividing one int by another drops the fraction, and so does rounding.",
		Fits: func(t *judge.T) bool {
			mean := judge.Bind(t, estimate.Estimate)
			single, mixed := outcomes(4, knuth).values(), false
			for range 20 {
				got := mean(4, 7, t.Rand)
				if got != math.Trunc(got) || got < single[0] || got > single[len(single)-1] {
					return false
				}
				mixed = mixed || !single.has(got) // so it is not just one of the probes
			}
			return mixed && mean(2, 5, t.Rand) == 3
		}},
}
