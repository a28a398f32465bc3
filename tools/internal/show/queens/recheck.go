package queens

import "slices"

// A style is how much of the board a search tests at a time.
type style int

const (
	newestQueen style = iota
	everyQueen        // each time that it adds one, it tests those above her again
	fullBoard         // it tests nothing until every row has a queen
)

// styleOf finds out a search's style. Unless that is the usual one, it also returns the
// tests in passes, each of which goes along the rows of one board.
func styleOf(tests []test, n int) (style, [][]test) {
	passes := passesOf(tests)
	long := func(pass []test) bool { return len(pass) > 1 }
	moves := func(t test) bool { return !slices.Equal(t.queens, tests[0].queens) }
	if !slices.ContainsFunc(passes, long) || !slices.ContainsFunc(tests, moves) {
		return newestQueen, nil
	}
	ended := passes[:len(passes)-1] // the record may stop within the last
	switch {
	case !slices.ContainsFunc(ended, func(pass []test) bool { return !settles(pass, n) }):
		return fullBoard, passes
	case tests[0].row <= 1:
		return everyQueen, passes
	}
	return newestQueen, nil
}

// passesOf returns nil unless every pass starts at the same row.
func passesOf(tests []test) (passes [][]test) {
	for i, t := range tests {
		if t.row < 0 || t.row >= len(t.queens) {
			return nil
		}
		if t.row == tests[0].row {
			passes = append(passes, []test{t})
			continue
		}
		previous := tests[i-1]
		adjacent := t.row == previous.row+1 || t.row == previous.row-1
		if !adjacent || !slices.Equal(t.queens, previous.queens) {
			return nil
		}
		passes[len(passes)-1] = append(passes[len(passes)-1], t)
	}
	return passes
}

// settles reports whether a pass goes on until it knows if a full board is a solution.
func settles(pass []test, n int) bool {
	first, last := pass[0], pass[len(pass)-1]
	attacked := func(t test) bool { return attacker(t.queens[:t.row+1]) != nil }
	complete := min(first.row, last.row) <= 1 && max(first.row, last.row) == n-1
	return len(first.queens) == n && (complete || slices.ContainsFunc(pass, attacked))
}
