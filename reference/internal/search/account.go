package search

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"

	"eightqueens/tools/board"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

// A wrong count says little by itself. This file finds what lies behind one.

// Miscount ends the test for a count that is wrong, and shows the evidence.
func Miscount(t *judge.T, got, want int, evidence string) {
	require.Failf(t, "wrong count", "returned %s, want %s.\n\n%s", words.Number(got), words.Number(want), evidence)
}

// Some writes out the first few of a list of boards.
func Some(boards [][]int) string {
	const shown = 4
	var texts []string
	for _, queens := range boards[:min(len(boards), shown)] {
		texts = append(texts, Text(queens))
	}
	if len(boards) > shown {
		texts = append(texts, words.Number(len(boards)-shown)+" more")
	}
	if last := len(texts) - 1; last > 0 {
		return strings.Join(texts[:last], ", ") + " and " + texts[last]
	}
	return strings.Join(texts, "")
}

// Existing says which solutions there are to count.
func Existing(solutions [][]int) string {
	switch len(solutions) {
	case 0:
		return "There is no solution: every way to place the queens meets a row in which none can stand."
	case 1:
		return "The only solution is " + Some(solutions) + "."
	}
	return "The solutions are " + Some(solutions) + "."
}

// account explains the latest call, a wrong count of size n: by the branches that
// it gave to bitmask.Count, or else by the solutions that exist.
func account(t *judge.T, n, count int) string {
	b := branchesIn(t, t.Retrace(tracedSteps), n)
	if b.Prefixes == nil {
		return Existing(Solutions(n))
	}
	text := fmt.Sprintf("It had bitmask.Count search %s, and those calls found %s in all.",
		Some(distinct(b.Prefixes)), words.Count(b.Solutions, "solution"))
	if again := b.Repeated(); again != nil {
		text += " It searched " + Some(again) + " more than once."
	}
	if missed := b.Missed(n, count != b.Solutions); missed != nil {
		text += " It never searched " + Some(missed) + ", where solutions begin."
	}
	return text
}

func distinct(boards [][]int) [][]int { return slices.CompactFunc(sorted(boards), slices.Equal) }

// Repeated returns the prefixes that were searched more than once.
func (b Branches) Repeated() (again [][]int) {
	prefixes := sorted(b.Prefixes)
	for i := 1; i < len(prefixes); i++ {
		if slices.Equal(prefixes[i-1], prefixes[i]) {
			again = append(again, prefixes[i])
		}
	}
	return distinct(again)
}

// Missed returns the beginnings of the solutions of size n that are in no branch.
// With the mirror, a solution also stands for its mirror image.
func (b Branches) Missed(n int, mirror bool) (missed [][]int) {
	length := 1
	for _, prefix := range b.Prefixes {
		length = max(length, min(len(prefix), n))
	}
	solutions := Solutions(n) // in order, so the last mirrors the first
	for i, queens := range solutions {
		if !b.hold(queens) && (!mirror || !b.hold(solutions[len(solutions)-1-i])) {
			missed = append(missed, queens[:length])
		}
	}
	return distinct(missed)
}

// hold reports whether a solution lies in one of the branches.
func (b Branches) hold(queens []int) bool {
	return slices.ContainsFunc(b.Prefixes, func(prefix []int) bool { return begins(queens, prefix) })
}

func begins(queens, prefix []int) bool {
	return len(prefix) <= len(queens) && slices.Equal(queens[:len(prefix)], prefix)
}

// A Narrowing holds the learner's count to one branch of the tree after another,
// to find where it parts from the right count.
type Narrowing struct {
	N     int
	How   string                 // what holds it to a branch, with a %s for the prefix
	Count func(prefix []int) int // the learner's
	Want  func(prefix []int) int
}

// Below returns the evidence on a count of got for the branch that begins with
// prefix, or "" if no smaller branch accounts for it.
func (w Narrowing) Below(t *judge.T, prefix []int, got int) (evidence string) {
	t.Aside(func() {
		for len(prefix) < w.N {
			sum, parent := 0, got
			var wrong []int
			for col := range w.N {
				child := append(slices.Clone(prefix), col)
				count := w.Count(child)
				sum += count
				if wrong == nil && count != w.Want(child) {
					wrong, got = child, count
				}
			}
			if wrong == nil || sum != parent { // the branches are not counted as the whole was
				return
			}
			prefix = wrong
			evidence = w.describe(wrong, got)
		}
	})
	return evidence
}

func (w Narrowing) describe(prefix []int, got int) string {
	text := fmt.Sprintf(w.How+", it returns %s, want %s.", Text(prefix), words.Number(got), words.Number(w.Want(prefix)))
	switch flaw := board.Flaw(w.N, prefix); {
	case len(prefix) < w.N:
	case flaw != "" && got > 0:
		text += " So it counts a board that is not a solution."
	case flaw == "" && got == 0:
		text += " So it misses this solution."
	}
	if w.N > 12 { // too large to draw
		return text
	}
	return fmt.Sprintf("%s\n\n%v", text, Picture(w.N, prefix, Clash(prefix)))
}
