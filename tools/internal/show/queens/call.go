package queens

import (
	"fmt"
	"slices"
	"strings"

	recursive "eightqueens/reference/02-recursive"
	"eightqueens/tools/board"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/replay"
	"eightqueens/tools/words"
)

// choose returns the call of the named function. With no name, it returns the
// one that the failed check is about, if that is written, or else the usual one.
func choose(program *build.Program, name, failedCheck string) (replay.Call, error) {
	var names []string
	for _, c := range replay.Calls(program.Exercise.ID) {
		if strings.EqualFold(c.Func, name) || name == "" && strings.Contains(failedCheck, c.Func) && !unwritten(c, program) {
			return c, nil
		}
		names = append(names, c.Func)
	}
	if name != "" {
		return replay.Call{}, fmt.Errorf("%s has no search called %q to replay; give --func %s", program.Exercise, name, strings.Join(names, " or "))
	}
	ways := replay.Calls(program.Exercise.ID)
	return ways[max(slices.IndexFunc(ways, func(c replay.Call) bool { return !unwritten(c, program) }), 0)], nil
}

func unwritten(c replay.Call, program *build.Program) bool {
	return slices.ContainsFunc(program.Unwritten, func(name string) bool { return strings.HasSuffix("."+name, "."+c.Func) })
}

// An answer is what a call gave, judged.
type answer struct {
	text       string // worded to follow the call
	right      bool
	misordered bool // only the order is wrong
}

func judgeAnswer(g replay.Goal, n, count int, boards [][]int) answer {
	want := solutions(n)
	wrong := func(format string, args ...any) answer { return answer{text: fmt.Sprintf(format, args...)} }

	for i, queens := range boards {
		if flaw := board.Flaw(n, queens); flaw != "" {
			return wrong("gave %.60s, which is not a solution: %s.", fmt.Sprint(queens), flaw)
		}
		if holds(boards[:i], queens) {
			return wrong("gave %v twice.", queens)
		}
	}
	switch {
	case g == replay.Number && count != len(want):
		return wrong("returned %d, want %d.", count, len(want))
	case g == replay.Number:
		return answer{text: fmt.Sprintf("returned %d, which is right.", count), right: true}
	case len(want) == 0:
		return answer{text: "gave no solution, which is right.", right: true}
	case g == replay.AnyOne && count > 0:
		return answer{text: fmt.Sprintf("gave %v, which is right.", boards[0]), right: true}
	}
	for _, queens := range want {
		if !holds(boards, queens) {
			return wrong("never gave the solution %v.", queens)
		}
	}
	for i, queens := range want {
		if g == replay.InOrder && !slices.Equal(boards[i], queens) {
			return answer{text: fmt.Sprintf("gave %v before %v.", boards[i], queens), misordered: true}
		}
	}
	return answer{text: fmt.Sprintf("gave %s, which is right.", words.Count(count, "solution")), right: true}
}

func holds(boards [][]int, queens []int) bool {
	return slices.ContainsFunc(boards, func(other []int) bool { return slices.Equal(other, queens) })
}

// solutions returns the right answer, in lexicographic order.
func solutions(n int) (boards [][]int) {
	recursive.Solve(n, func(queens []int) { boards = append(boards, slices.Clone(queens)) })
	return boards
}
