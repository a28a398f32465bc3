package queens_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/show/queens"
	"eightqueens/tools/internal/show/replaytest"
	"eightqueens/tools/internal/show/view"
	"eightqueens/tools/replay"
)

func TestEveryReferenceMakesTheTextbookSearch(t *testing.T) {
	t.Parallel()
	registered := course.Lessons().Where(func(e *course.Exercise) bool { return replay.Calls(e.ID) != nil })
	require.Subset(t, course.IDs(registered), []string{"02-recursive", "03-count", "04-collect", "05-iterative", "06-resume"})
	for _, l := range registered {
		r := replaytest.Record(t, l.ID, nil, 0)
		assert.Equal(t, queens.Totals{Tested: 60, Placed: 16, Solutions: 2}, r.Last().Totals, l)
		assert.Empty(t, r.Last().Node.Queens, "%s: every queen is lifted in the end", l)
		assert.Nil(t, r.Focus, l)
		assert.Nil(t, r.Sources, l)
		assert.Equal(t, l.Number() < 5, r.Recurses, l)
	}
}

func TestEightQueensReplayWhole(t *testing.T) {
	t.Parallel()
	r := replaytest.Corpus(t, "05-iterative/right-classic", 8) // the longest of the usual forms
	assert.Equal(t, queens.Totals{Tested: 17_685, Placed: 2056, Solutions: 92}, r.Last().Totals)
	assert.Equal(t, "Solve(8, visit) gave 92 solutions, which is right.", r.Last().Text)
	assert.Nil(t, r.Focus)
	levels := make([]int, 9)
	for _, node := range r.Nodes {
		levels[len(node.Queens)]++
	}
	assert.Equal(t, []int{1, 8, 42, 140, 344, 568, 550, 312, 92}, levels)
}

func TestAHugeSearchIsCutAndNotBlamed(t *testing.T) {
	t.Parallel()
	r := replaytest.Record(t, "05-iterative", nil, queens.MaxN)
	assert.InDelta(t, queens.MaxSteps, len(r.Steps), 2*queens.MaxN)
	assert.Equal(t, "The replay is cut here, at its limit of 25,000 steps. Solve(10, visit) was still running when the replay stopped it.", r.Last().Text)
	assert.Empty(t, r.Crash)
	assert.Contains(t, r.Note, "smaller -n")
	assert.Nil(t, r.Focus)
}

// where returns the source line and the calls of the first step of a kind.
func where(r *queens.Replay, kind queens.Kind) (line string, calls []string) {
	step := r.Steps[slices.IndexFunc(r.Steps, func(s queens.Step) bool { return s.Kind == kind })]
	for f := step.Stack; f != nil; f = f.Caller {
		calls = append(calls, f.Call)
	}
	return strings.TrimSpace(strings.Split(string(r.Sources[0].Data), "\n")[step.Stack.Own().Line-1]), calls
}

func TestStepsPointAtTheLineThatTakesThem(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]map[queens.Kind]string{
		"02-recursive/right-closure-with-prints": {
			queens.Refused: "if safety.Safe(q, row) {", queens.Place: "try(row + 1)", queens.Lift: "try(row + 1)", queens.Solution: "visit(q)",
		},
		"05-iterative/right-classic": {
			queens.Outside: "for !safety.Safe(q, row) && q[row] < n {", queens.Place: "row++", queens.Lift: "q[row] = -1", queens.Solution: "visit(q)",
		},
	} {
		r := replaytest.Corpus(t, name, 4)
		for kind, text := range want {
			line, _ := where(r, kind)
			assert.Equal(t, text, line, "%s: %s", name, kind)
		}
	}
}

func TestTheStackRunsThroughAnImportedLesson(t *testing.T) {
	t.Parallel()
	line, calls := where(replaytest.Corpus(t, "03-count/right-package-variable", 4), queens.Refused)
	assert.Contains(t, line, "recursive.Solve(")
	assert.Equal(t, []string{"place(queens, row=1)", "place(queens, row=0)", "Solve(n=4)", "Count(n=4)"}, calls)
}

func TestWrongCodeOpensAtItsFirstWrongStep(t *testing.T) {
	t.Parallel()
	for name, want := range map[string][]string{
		"02-recursive/wrong-panic-no-return":       {"at the end (panic)", "panicked at recursive.go:13: index out of range [4]", "26 squares tested"},
		"02-recursive/wrong-wrong-order-swaps":     {"Solve(5, visit)", "Step 10 goes wrong (wrong-order)", "passes over (3,1)"},
		"02-recursive/wrong-one-diagonal-own-test": {"does not call safety.Safe", "It places a queen on (1,1), although (0,0) attacks her"},
		"02-recursive/wrong-deadlock-channel":      {"waits for ever", "cannot be shown"},
		"03-count/wrong-lost-result-by-value":      {"Count(4) returned 0, want 2", "The search itself is right"},
		"04-collect/wrong-does-not-stop-from-all":  {"First(4)", "Step 40 goes wrong (does-not-stop)", "stops here"},
		"05-iterative/wrong-endless-loop-inner":    {"its limit of 24,000", "still running", "Step 4 goes wrong", "tests (1,1) next"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := replaytest.Corpus(t, name, 0)
			require.NotNil(t, r.Focus)
			assert.Equal(t, r.Focus.Step, r.Opening())
			for _, part := range want {
				assert.Contains(t, strings.Join(strings.Fields(view.Text(r)), " "), part)
			}
		})
	}
}

func TestARightSearchInAFailingLessonIsNotBlamed(t *testing.T) {
	t.Parallel()
	r := replaytest.Corpus(t, "02-recursive/wrong-no-recursion-levels", 4)
	assert.Nil(t, r.Focus)
	assert.Contains(t, r.Note, "No step shown here is wrong")
}

func TestASearchThatRepeatsHasItsDeadEnds(t *testing.T) {
	t.Parallel()
	source := replaytest.Changed(t, "05-iterative", "row--", "queens[row] = -1")
	r := replaytest.Record(t, "05-iterative", source, 4)
	stuck := r.Steps[r.Focus.Step].Node
	assert.Equal(t, []int{0, 2}, stuck.Queens)
	assert.Equal(t, queens.DeadEnd, stuck.OutcomeAt(r.Focus.Step))
	assert.Contains(t, r.Focus.Text, "moves the queen on (1,2) along")
}

func TestTheGradersWordsAreNotTakenForThoseOfAnotherSize(t *testing.T) {
	t.Parallel()
	r := replaytest.Corpus(t, "02-recursive/wrong-stops-early-found", 7)
	assert.NotContains(t, r.Focus.Heading, "stops-early")
	assert.Contains(t, r.Check, "another call than the one replayed here")
}

func TestASearchOfEveryBoardIsDrawnWhole(t *testing.T) {
	t.Parallel()
	r := replaytest.Corpus(t, "02-recursive/wrong-no-pruning-every-board", 4)
	assert.Len(t, r.Nodes, 1+4+16+64+256)
	assert.Equal(t, 2, r.Last().Totals.Solutions)
	assert.Equal(t, "It places a queen on (1,0), although (0,0) attacks her.", r.Steps[r.Focus.Step].Text)

	r = replaytest.Corpus(t, "03-count/right-every-permutation", 4)
	assert.Len(t, r.Nodes, 1+4+12+24+24)
	assert.Nil(t, r.Focus)
}

func TestASearchThatItsTestsHideIsNotDrawnAsPruned(t *testing.T) {
	t.Parallel()
	r := replaytest.Record(t, "02-recursive", []byte(`package recursive
import "eightqueens/lessons/01-safety"
func Solve(n int, visit func([]int)) { fill(make([]int, n), 0, true, visit) }
func fill(q []int, row int, ok bool, visit func([]int)) {
	if row == len(q) && ok { visit(q) }
	for col := 0; row < len(q) && col < len(q); col++ { q[row] = col; fill(q, row+1, ok && safety.Safe(q, row), visit) }
}`), 4)
	assert.True(t, r.NoBoard)
	assert.True(t, replaytest.Corpus(t, "03-count/right-costly-solutions", 4).NoBoard, "it tests only its solutions")
}

func TestQueensThatAreTestedAgainAreNotLifted(t *testing.T) {
	t.Parallel()
	r := replaytest.Record(t, "02-recursive", []byte(`package recursive
import "eightqueens/lessons/01-safety"
func Solve(n int, visit func([]int)) { fill(make([]int, n), 0, visit) }
func fill(q []int, row int, visit func([]int)) {
	for above := range row { if !safety.Safe(q, above) { return } }
	if row == len(q) { visit(q); return }
	for q[row] = range q { fill(q, row+1, visit) }
}`), 4)
	assert.Equal(t, queens.Totals{Tested: 60, Placed: 16, Solutions: 2}, r.Last().Totals)
	assert.False(t, slices.ContainsFunc(r.Steps, func(s queens.Step) bool { return strings.Contains(s.Text, "back on") }))
}
