package queens

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/replay"
)

// An ask is safety.Safe for the last of the queens.
type ask func(queens []int) bool

// reviewed returns the first wrong step of a search whose answer was wrong.
func reviewed(n int, search func(ask)) (*Replay, *fault) {
	s := newSearch(&Replay{N: n})
	search(func(queens []int) bool {
		s.test(test{queens: slices.Clone(queens), row: len(queens) - 1})
		return attacker(queens) == nil
	})
	s.unwind()
	s.end("", nil, true)
	return s.Replay, review{Replay: s.Replay, whole: true}.firstWrong()
}

// depthFirst searches down to the given number of rows, trying the given columns.
func depthFirst(rows int, cols func(above []int) []int, accept func(ask, []int) bool) func(ask) {
	var grow func(safe ask, above []int)
	grow = func(safe ask, above []int) {
		for _, col := range cols(above) {
			if queens := extend(above, col); accept(safe, queens) && len(queens) < rows {
				grow(safe, queens)
			}
		}
	}
	return func(safe ask) { grow(safe, nil) }
}

func always(cols ...int) func([]int) []int { return func([]int) []int { return cols } }

func ifSafe(safe ask, queens []int) bool { return safe(queens) }

func TestNoStepOfARightSearchIsBlamed(t *testing.T) {
	all := always(0, 1, 2, 3, 4)
	for name, search := range map[string]func(ask){
		"left to right": depthFirst(5, all, ifSafe),
		"right to left": depthFirst(5, always(4, 3, 2, 1, 0), ifSafe),
		"middle out":    depthFirst(5, always(2, 3, 1, 4, 0), ifSafe),
		"asks about column n": depthFirst(5, always(0, 1, 2, 3, 4, 5), func(safe ask, q []int) bool {
			return safe(q) && q[len(q)-1] < 5
		}),
		"asks twice":          depthFirst(5, all, func(safe ask, q []int) bool { safe(q); return safe(q) }),
		"trusts row 0":        depthFirst(5, all, func(safe ask, q []int) bool { return len(q) == 1 || safe(q) }),
		"skips taken columns": depthFirst(5, all, func(safe ask, q []int) bool { return slices.Index(q, q[len(q)-1]) == len(q)-1 && safe(q) }),
		"a row at a time": func(safe ask) {
			for queue := [][]int{nil}; len(queue) > 0; queue = queue[1:] {
				for col := 0; col < 5 && len(queue[0]) < 5; col++ {
					if queens := extend(queue[0], col); safe(queens) {
						queue = append(queue, queens)
					}
				}
			}
		},
	} {
		r, wrong := reviewed(5, search)
		assert.Nil(t, wrong, name)
		assert.Equal(t, 53, r.Last().Totals.Placed, name)
		assert.Equal(t, 10, r.Last().Totals.Solutions, name)
	}
}

func TestEachWayToLeaveTheRightSearch(t *testing.T) {
	all := always(0, 1, 2, 3)
	for _, c := range []struct {
		search     func(ask)
		step, says string
	}{
		{depthFirst(4, always(1, 2, 3), ifSafe), "It tests (0,1): safe.", "passes over (0,0)"},
		{depthFirst(4, always(0, 1, 2), ifSafe), "It goes back, and lifts the queen from (0,0).", "(1,3) below [0] is safe"},
		{depthFirst(4, always(-1, 0, 1, 2, 3), ifSafe), "It tests (0,-1): off the board.", "tests (0,0) next"},
		{depthFirst(4, always(0, 0, 0, 1, 2, 3), ifSafe), "It tests (1,0): attacked by (0,0) along the column.", "tests (1,1) next"},
		{depthFirst(3, all, ifSafe), "It goes back, and lifts the queen from (2,1).", "Row 3 still needs a queen"},
		{depthFirst(5, all, ifSafe), "It tests row 4, but the rows are 0 to 3.", "The board is full"},
		{depthFirst(4, all, func(safe ask, q []int) bool { return safe(q) || true }), "It places a queen on (1,0), although (0,0) attacks her.", "tests (1,1) next"},
		{depthFirst(4, all, func(safe ask, q []int) bool { return q[0] == 0 && safe(q) }), "", "ends too soon: it has not tried (0,1)"},
	} {
		r, wrong := reviewed(4, c.search)
		require.NotNil(t, wrong, c.says)
		assert.Contains(t, wrong.Text, c.says)
		assert.Equal(t, c.step, r.Steps[wrong.Step].Text, c.says)
	}
}

func TestAnswersAreJudgedByTheGoal(t *testing.T) {
	a, b := []int{1, 3, 0, 2}, []int{2, 0, 3, 1}
	for _, c := range []struct {
		goal   replay.Goal
		boards [][]int
		want   answer
	}{
		{replay.InOrder, [][]int{b, a}, answer{text: "gave [2 0 3 1] before [1 3 0 2].", misordered: true}},
		{replay.AnyOrder, [][]int{b, a}, answer{text: "gave 2 solutions, which is right.", right: true}},
		{replay.AnyOrder, [][]int{a, a}, answer{text: "gave [1 3 0 2] twice."}},
		{replay.AnyOrder, [][]int{a}, answer{text: "never gave the solution [2 0 3 1]."}},
		{replay.AnyOne, [][]int{b}, answer{text: "gave [2 0 3 1], which is right.", right: true}},
		{replay.AnyOne, [][]int{{1}}, answer{text: "gave [1], which is not a solution: its length is 1, not 4."}},
		{replay.Number, nil, answer{text: "returned 0, want 2."}},
	} {
		assert.Equal(t, c.want, judgeAnswer(c.goal, 4, len(c.boards), c.boards))
	}
}
