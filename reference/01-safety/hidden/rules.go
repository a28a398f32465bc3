package hidden

import (
	"slices"

	"eightqueens/tools/board"
	"eightqueens/tools/judge"
)

// A view is one function's opinion on whether a queen on a attacks one on b.
// Safe has an opinion only when a is above b.
type view struct {
	attacks  func(t *judge.T, n int, a, b board.Square) bool
	downward bool
}

var (
	ofAttacks = view{attacks: func(t *judge.T, _ int, a, b board.Square) bool { return attacks(t, a, b) }}
	ofSafe    = view{downward: true, attacks: func(t *judge.T, n int, a, b board.Square) bool { return !safe(t, b.Row, alone(n, a, b)...) }}
)

// A move is the way from one square to another.
type move struct{ down, across int }

func (m move) straight() bool { return m.down == 0 || m.across == 0 }
func (m move) diagonal() bool { return m.down == m.across || m.down == -m.across }
func (m move) distance() int  { return max(m.down, -m.down, m.across, -m.across) }

// errs reports whether, among the pairs of size 4, the function is wrong on
// exactly those that wrong picks, and on at least one.
func (v view) errs(t *judge.T, wrong func(a, b board.Square, m move) bool) bool {
	some := false
	for a, b := range pairs(4) {
		if v.downward && a.Row >= b.Row {
			continue
		}
		mistaken := v.attacks(t, 6, a, b) != (board.Line(a, b) != "")
		if mistaken != wrong(a, b, move{b.Row - a.Row, b.Col - a.Col}) {
			return false
		}
		some = some || mistaken
	}
	return some
}

// misses returns the test that the function errs on just the moves of one of the kinds.
func (v view) misses(kinds ...func(m move) bool) func(*judge.T) bool {
	return func(t *judge.T) bool {
		return slices.ContainsFunc(kinds, func(missed func(move) bool) bool {
			return v.errs(t, func(_, _ board.Square, m move) bool { return (m.straight() || m.diagonal()) && missed(m) })
		})
	}
}

// catchesAll reports whether the function sees an attack in every move of a kind.
func (v view) catchesAll(t *judge.T, kind func(m move) bool) bool {
	for a, b := range pairs(4) {
		if m := (move{b.Row - a.Row, b.Col - a.Col}); kind(m) && (!v.downward || m.down > 0) && !v.attacks(t, 6, a, b) {
			return false
		}
	}
	return true
}

// miscalculates reports whether the function catches every row and column, but
// sees attacks that are not there, depending on where the squares lie or on
// how a division rounds.
func (v view) miscalculates(t *judge.T) bool {
	// Safe never asks about a row, so it would hide a slip in the test for one.
	rowsWrong := false
	t.Returns(func() { rowsWrong = !ofAttacks.catchesAll(t, move.straight) })
	if rowsWrong || !v.catchesAll(t, move.straight) {
		return false
	}
	answers := map[move][]bool{}
	for a, b := range pairs(4) {
		if m := (move{b.Row - a.Row, b.Col - a.Col}); !v.downward || m.down > 0 {
			answers[m] = append(answers[m], v.attacks(t, 6, a, b))
		}
	}
	uneven := false
	for m, seen := range answers {
		uneven = uneven || !m.straight() && !m.diagonal() && slices.Contains(seen, true) && slices.Contains(seen, false)
	}
	rounds := func(x, y int) bool { return x != 0 && y != 0 && x != y && x != -y && (x/y == 1 || x/y == -1) }
	return uneven && (!v.downward || !readsUnplaced(t) && !blamesEarlierRows(t)) ||
		v.errs(t, func(_, _ board.Square, m move) bool { return rounds(m.down, m.across) }) ||
		v.errs(t, func(_, _ board.Square, m move) bool { return rounds(m.across, m.down) })
}

// fixedSize reports whether the function is right from corner to corner up to
// size 8, and not at size 9 or 10.
func (v view) fixedSize(t *judge.T) bool {
	right := func(n int) (ok bool) {
		far := board.Square{Row: n - 1, Col: n - 1}
		return t.Returns(func() {
			ok = v.attacks(t, n, board.Square{}, far) && v.attacks(t, n, board.Square{Col: n - 1}, far) &&
				v.attacks(t, n, board.Square{Col: n - 1}, board.Square{Row: n - 1}) && !v.attacks(t, n, board.Square{Col: 1}, far)
		}) && ok
	}
	return right(8) && (!right(9) || !right(10))
}

// rules returns the rules about lines, which both functions can get wrong.
func (v view) rules() []judge.Rule {
	const compare = " On a diagonal, the two rows are exactly as far apart as the two columns."
	return []judge.Rule{
		{Mistake: "no-diagonal", Advice: "You catch the straight lines, but no diagonal. On a diagonal, how does the distance down compare with the distance across?",
			Fits: v.misses(move.diagonal)},
		{Mistake: "one-diagonal", Advice: `You catch every \ diagonal and miss every / one. An attacker can be on either side, so a difference of columns can be negative.`,
			Fits: v.misses(func(m move) bool { return m.down == -m.across })},
		{Mistake: "one-diagonal", Advice: `You catch every / diagonal and miss every \ one. An attacker can be on either side, so a difference of columns can be negative.`,
			Fits: v.misses(func(m move) bool { return m.down == m.across })},
		{Mistake: "one-diagonal", Advice: "You catch a diagonal only in some of its four directions. Either square may come first, so both differences can be negative.",
			Fits: func(t *judge.T) bool { return !v.downward && v.misses(someDirections()...)(t) }},
		{Mistake: "no-column", Advice: "You catch the diagonals, but let two queens share a column.",
			Fits: v.misses(func(m move) bool { return m.across == 0 })},
		{Mistake: "no-column", Advice: "You let two queens share a row. Attacks may be asked about any two squares.",
			Fits: v.misses(func(m move) bool { return m.down == 0 })},
		{Mistake: "no-column", Advice: "You catch the diagonals, but let two queens share a row or a column.",
			Fits: v.misses(move.straight)},
		{Mistake: "adjacent-only", Advice: "You only notice a queen one square away. A queen attacks from any distance, and one attacker is enough: a harmless queen must not overwrite that answer.",
			Fits: v.misses(
				func(m move) bool { return m.distance() > 1 },
				func(m move) bool { return m.distance() > 1 && m.diagonal() })},
		{Mistake: "diagonal-arithmetic", Fits: func(t *judge.T) bool { return v.miscalculates(t) && v.catchesAll(t, move.diagonal) },
			Advice: "You catch every attack, but also see some between squares that share no line." + compare},
		{Mistake: "diagonal-arithmetic", Fits: v.miscalculates,
			Advice: "You catch the straight lines. But you miss some squares that are on a diagonal, and take in others that are on none." + compare},
		{Mistake: "fixed-size", Fits: v.fixedSize,
			Advice: "Your code is right on a board of size 8, but not on this one. Look for a number that should depend on the size."},
	}
}

// someDirections returns each way to miss some of the four diagonal directions.
func someDirections() (kinds []func(move) bool) {
	for set := 1; set < 15; set++ {
		kinds = append(kinds, func(m move) bool {
			return m.diagonal() && set>>(min(1, max(0, m.down))*2+min(1, max(0, m.across)))&1 == 1
		})
	}
	return kinds
}

var attacksRules = append(ofAttacks.rules(), judge.Rule{
	Advice: "Every answer is the opposite of the right one. Attacks is true when the queens do attack each other.",
	Fits:   func(t *judge.T) bool { return ofAttacks.errs(t, func(_, _ board.Square, _ move) bool { return true }) },
})

var safeRules = append(ofSafe.rules(),
	judge.Rule{Mistake: "checks-self", Fits: checksSelf,
		Advice: "No queen is ever safe, because you compare her with herself. Look only at the rows above hers."},
	judge.Rule{Mistake: "reads-unplaced", Fits: readsUnplaced,
		Advice: "Your answer depends on the entries after row. Those are not queens yet, only leftovers."},
	judge.Rule{Fits: blamesEarlierRows,
		Advice: "You also look for attacks among the earlier queens. Safe asks only about the queen in row."},
	judge.Rule{Advice: "You never look at row 0.",
		Fits: func(t *judge.T) bool {
			return ofSafe.errs(t, func(a, b board.Square, _ move) bool { return a.Row == 0 && board.Line(a, b) != "" })
		}},
	judge.Rule{Advice: "You look at row 0 only. One harmless queen does not make a square safe: you know that only after the loop.",
		Fits: func(t *judge.T) bool {
			return ofSafe.errs(t, func(a, b board.Square, _ move) bool { return a.Row > 0 && board.Line(a, b) != "" })
		}},
	judge.Rule{Advice: "You never look at the row just above.", Fits: ofSafe.misses(func(m move) bool { return m.down == 1 })},
	judge.Rule{Advice: "You answer false for column n, just off the board. Treat it as any other square.",
		Fits: func(t *judge.T) bool { return safe(t, 0, 1, -1) && !safe(t, 0, 2, -1) && !safe(t, 0, 1) }},
)

// checksSelf looks for a loop that runs although row 0 has no rows above it, and
// that ends just where it does for a real attacker.
func checksSelf(t *judge.T) bool {
	never := !safe(t, 1, 0, 2, -1) && !safe(t, 3, 1, 3, 0, 2)
	trace := t.Record(100, func() { never = never && !safe(t, 0, 0) })
	attacked := t.Record(100, func() { never = never && !safe(t, 1, 0, 0) })
	return never && len(t.Hits(trace, judge.Loop)) > 0 && trace[len(trace)-1].Site == attacked[len(attacked)-1].Site
}

func readsUnplaced(t *judge.T) bool {
	for _, leftover := range []int{2, 3, 0, -1, -2} {
		same := false
		returned := t.Returns(func() { same = safe(t, 1, 0, 2, leftover, leftover) })
		if (!returned || !same) && safe(t, 1, 0, 2, 0, 3) && safe(t, 3, 1, 3, 0, 2) {
			return true
		}
	}
	return false
}

// blamesEarlierRows reports whether Safe is true just when no two queens so far
// attack each other.
func blamesEarlierRows(t *judge.T) bool {
	for queens, row := range positions(4, false) {
		peaceful := true
		for r := range row + 1 {
			_, attacked := board.Attacker(queens, r)
			peaceful = peaceful && !attacked
		}
		if safe(t, row, queens...) != peaceful {
			return false
		}
	}
	return true
}
