// Package hidden holds the hidden tests of the profile and Knuth's estimate.
package hidden

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/stretchr/testify/require"

	estimate "eightqueens/reference/11-estimate"
	"eightqueens/reference/internal/search"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

// Suite is the lesson's checks.
var Suite = judge.Suite{
	{Name: "Profile: small boards", Points: 2, Test: profiles(1, 7), Rules: profileRules},
	{Name: "Profile: large boards", Points: 1, Needs: []string{"Profile: small boards"}, Test: profiles(7, 10), Rules: profileRules},
	{Name: "Estimate: one probe", Points: 2, Test: oneProbe, Rules: probeRules},
	{Name: "Estimate: uses rng", Points: 1, Needs: []string{"Estimate: one probe"}, Test: usesRNG},
	{Name: "Estimate: the mean", Points: 1, Needs: []string{"Estimate: uses rng"}, Test: fewProbes, Rules: meanRules},
	{Name: "Estimate: unbiased", Points: 2, Needs: []string{"Estimate: the mean"}, Test: unbiased},
	{Name: "Estimate: thirty queens", Points: 1, Needs: []string{"Estimate: the mean"}, Test: thirtyQueens},
}

func profiles(from, to int) func(*judge.T) {
	return func(t *judge.T) {
		requireRight := func(n int) {
			got := judge.Bind(t, estimate.Profile)(n)
			want := estimate.Profile(n)
			if !slices.Equal(got, want) {
				require.Failf(t, "wrong profile", "returned %s, want %s.\n\n%s", search.Text(got), search.Text(want), firstDifference(n, got, want))
			}
		}
		search.Sizes(t, from, to, requireRight)
		requireRight(4)
	}
}

// firstDifference names the first level that is wrong, and shows its nodes.
func firstDifference(n int, got, want []int) string {
	if len(got) != len(want) {
		return fmt.Sprintf("You give %s. The tree has %d, from level 0 to level %d.", words.Count(len(got), "level"), n+1, n)
	}
	level := 0
	for got[level] == want[level] {
		level++
	}
	var nodes [][]int
	search.Walk(n, nil, func(queens []int) {
		if len(queens) == level {
			nodes = append(nodes, queens)
		}
	})
	text := fmt.Sprintf("The first level that differs is %d. ", level)
	switch {
	case level == 0:
		return text + "Its only node is the empty board."
	case nodes == nil:
		return text + fmt.Sprintf("It has no node, because no safe square is left in row %d.", level-1)
	}
	return text + fmt.Sprintf("It holds the boards with %s and no attack: %s.", words.Count(level, "queen"), search.Some(nodes))
}

func oneProbe(t *judge.T) {
	for n := 1; n <= 7; n++ {
		possible := outcomes(n, knuth).values()
		for range 5 * n {
			requirePossible(t, judge.Bind(t, estimate.Estimate)(n, 1, t.Rand), possible, "one probe")
		}
	}
}

func requirePossible(t *judge.T, got float64, possible values, what string) {
	if len(possible) <= 6 {
		require.True(t, possible.has(got), "returned %.10g, but %s of this tree can only give %v.", got, what, possible)
	}
	require.True(t, possible.has(got), "returned %.10g, which %s of this tree cannot give. The nearest that it can give is %.10g.", got, what, possible.nearest(got))
}

const rngSize, rngSeeds = 8, 20

func usesRNG(t *judge.T) {
	var seen []float64
	for range rngSeeds {
		seed := t.Rand.Uint64()
		draw := func() float64 { return judge.Bind(t, estimate.Estimate)(rngSize, 1, rand.New(rand.NewPCG(seed, 0))) }
		first := draw()
		seen = append(seen, first)
		require.Equal(t, first, draw(), "gave two different answers for the same rng.\n\n"+
			"Take every random choice from rng, as in rng.IntN(k). rand.IntN has a source of its own, and the order of a map is random too.")
	}
	require.Greater(t, len(slices.Compact(seen)), 1, "returned %.10g for each of %d different rngs.\n\n"+
		"Let rng choose among the safe squares of each row. A path that is always the same says nothing about the others.", seen[0], rngSeeds)
}

func fewProbes(t *judge.T) {
	for _, probes := range []int{2, 3} {
		for _, n := range []int{3, 4} {
			possible := outcomes(n, knuth).values().means(probes)
			for range 30 {
				requirePossible(t, judge.Bind(t, estimate.Estimate)(n, probes, t.Rand), possible, fmt.Sprintf("the mean of %d probes", probes))
			}
		}
	}
}

const (
	firstFair, lastFair = 3, 8   // the sizes on which the mean is compared with the truth
	stepsPerProbe       = 50_000 // far more than the slowest right code needs on those
)

func unbiased(t *judge.T) {
	const probes = 10_000
	t.Budget = probes * stepsPerProbe
	for n, steps := firstFair, 0; n <= lastFair && steps < search.Affordable; n++ {
		var got float64
		steps = t.Steps(func() { got = judge.Bind(t, estimate.Estimate)(n, probes, t.Rand) })
		nodes := search.Nodes(n, nil)
		margin := outcomes(n, knuth).margin(probes)
		require.InDelta(t, nodes, got, margin, "returned %.2f, but the tree has %s nodes, and so many fair probes come within %.2f of that.\n\n"+
			"Each probe must start afresh from the empty board, and give every safe square of a row the same chance.",
			got, words.Number(nodes), margin)
	}
}

// The tree of size 30 has about 5e22 nodes. No probe can give more than
// mostNodes, and more than half give over hugeProbes times fewestNodes, so that
// the mean is above fewestNodes unless every one of them is unlucky.
const (
	huge, hugeProbes       = 30, 50
	fewestNodes, mostNodes = 2e20, 1e33
)

func thirtyQueens(t *judge.T) {
	t.Budget = hugeProbes * 100 * stepsPerProbe
	got := judge.Bind(t, estimate.Estimate)(huge, hugeProbes, t.Rand)
	require.True(t, got > fewestNodes && got < mostNodes, "returned %.3g, but this tree has about 5e22 nodes.\n\n"+
		"Are the product and the sum each a float64? An int overflows near 9e18. And is there room for %d columns?", got, huge)
}
