package listing

import (
	"fmt"
	"math/rand/v2"

	"github.com/stretchr/testify/require"

	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

// Longest is the most items that a check of growth uses.
const Longest = 20

// A Ladder gives a case for each number of items, up to Longest. Its pruned
// search tree must grow no faster than the cube of that number.
type Ladder func(rng *rand.Rand) func(n int) Case

// Prunes returns the test that the learner's steps do not explode on a ladder.
func (p Puzzle) Prunes(ladder Ladder) func(*judge.T) {
	return func(t *judge.T) {
		explosion := p.climb(t, ladder)
		require.Empty(t, explosion, "%s", explosion)
	}
}

// NoPruning returns the rule that names a failure of Prunes.
func (p Puzzle) NoPruning(ladder Ladder, advice string) judge.Rule {
	return judge.Rule{Mistake: "no-pruning", Advice: advice, Fits: func(t *judge.T) bool { return p.climb(t, ladder) != "" }}
}

// climb requires right answers, and describes the first case that takes too many
// steps, if any does.
//
// Twice the items cost a pruned search about 8 times the steps, and 32 times if
// it is very wasteful. Without pruning, the factor has no bound.
func (p Puzzle) climb(t *judge.T, ladder Ladder) string {
	const (
		factor = 100
		few    = 50_000 // below this, a shortcut on the smaller case can fake any factor
	)
	rung := ladder(t.Rand)
	var steps [Longest + 1]int
	for n := 2; n <= Longest; n++ {
		steps[n] = t.Steps(func() { p.Require(t, rung(n)) })
		if half := steps[n/2]; n >= 8 && n%2 == 0 && steps[n] > max(few, factor*half) {
			return fmt.Sprintf("is right, but took %s steps: %s times as many as for half as many items. A search that prunes takes at most about 8 times as many.",
				words.Number(steps[n]), words.Number(steps[n]/half))
		}
	}
	return ""
}
