// Package hidden holds the hidden tests of the parallel count.
//
// They never race the clock. The driver holds each call of bitmask.Count at a
// gate until no other goroutine can move, so the crowd there is what the code
// allows, on any number of cores.
package hidden

import (
	"github.com/stretchr/testify/require"

	parallel "eightqueens/reference/10-parallel"
	"eightqueens/reference/internal/search"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

// Suite is the lesson's checks.
var Suite = judge.Suite{
	{Name: "one worker", Points: 2, Test: oneWorker, Rules: rules(1)},
	{Name: "more workers", Points: 2, Needs: []string{"one worker"}, Test: moreWorkers, Rules: append(rules(3), unevenShares)},
	{Name: "shares the work", Points: 1, Needs: []string{"more workers"}, Test: shares},
	{Name: "at the same time", Points: 2, Needs: []string{"shares the work"}, Test: together, Rules: []judge.Rule{oneAtATime, unguarded}},
	{Name: "at most workers", Points: 2, Needs: []string{"at the same time"}, Test: limited},
	{Name: "none left behind", Points: 1, Needs: []string{"at the same time"}, Test: noneLeft},
}

func with(workers int) search.Solver {
	return func(t *judge.T, n int) search.Answer {
		return search.Answer{Count: judge.Bind(t, parallel.Count)(n, workers)}
	}
}

func requireRight(t *judge.T, n, workers int) { search.Require(t, n, with(workers)(t, n)) }

// oneWorker turns sleep away before it can make a verdict depend on the clock.
func oneWorker(t *judge.T) {
	if where, ok := t.Program().Mentions["time.Sleep"]; ok {
		t.Refuse("You call time.Sleep ("+where+").",
			"No sleep is long enough on every machine. Wait for the workers themselves, with a channel or a sync.WaitGroup.")
	}
	with(1).Small(t)
}

func moreWorkers(t *judge.T) {
	for n := 1; n <= 7; n++ {
		for _, workers := range []int{2, 3, 4, 5, 6, 7, 8, 12, 100} {
			requireRight(t, n, workers)
		}
	}
	search.Sizes(t, 8, 10, func(n int) { requireRight(t, n, 2+t.Rand.IntN(15)) })
}

func shares(t *judge.T) {
	const n = 6
	branches, tree := with(3).Branches(t, n), search.Nodes(n, nil)
	branches.RequireBuiltOnBitmask(t, n)
	require.LessOrEqual(t, branches.Nodes, tree,
		"is right, but has bitmask.Count search %s nodes, and the whole tree has only %s. Give each branch to just one worker.",
		words.Number(branches.Nodes), words.Number(tree))
}

// crowd returns how many calls of bitmask.Count were under way at once.
func crowd(t *judge.T, n, workers int) int {
	t.Gate = search.BitmaskCount(t)
	requireRight(t, n, workers)
	return t.Last().Crowd
}

func together(t *judge.T) {
	for i, workers := range []int{2, 4} {
		require.Greater(t, crowd(t, 8+i, workers), 1, "is right, but never had two calls of bitmask.Count under way at once.")
	}
	requireNoRace(t)
}

func limited(t *judge.T) {
	for _, c := range []struct{ n, workers int }{{8, 2}, {7, 2}, {6, 1}, {5, 1}, {9, 3}} {
		got := crowd(t, c.n, c.workers)
		require.LessOrEqual(t, got, c.workers,
			"had %d calls of bitmask.Count under way at once, want at most %d.\n\n"+
				"The number of workers sets how many run, however many jobs there are. If Count does a job itself, that is one of them.",
			got, c.workers)
	}
}

func noneLeft(t *judge.T) {
	for _, c := range []struct{ n, workers int }{{6, 2}, {5, 1}, {7, 3}, {4, 100}, {1, 2}, {2, 2}} {
		crowd(t, c.n, c.workers)
		left := t.Last().Goroutines
		require.Zero(t, left,
			"is right, but left %s waiting for ever.\n\n"+
				"A worker that ranges over a channel ends only when that is closed. One that sends ends only when its value is taken.",
			words.Count(left, "goroutine"))
	}
}
