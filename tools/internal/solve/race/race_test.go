package race

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/run/wire"
)

// steady pretends to take a microsecond a node, and notes the largest size tried.
func steady(largest *int) runner {
	return func(n int) (int, time.Duration, error) {
		*largest = max(*largest, n)
		return n, time.Duration(nodes(n)) * time.Microsecond, nil
	}
}

func TestAHopelessRunIsEstimatedAndNeverStarted(t *testing.T) {
	r, largest := Race{N: 14, Limit: 2 * time.Second, Starting: func(string, int) {}}, 0
	result, err := r.climb(Result{}, steady(&largest))
	require.NoError(t, err)
	assert.Equal(t, 12, largest, "size 12 has 856,189 nodes, and size 13 over four million")
	assert.Equal(t, 12, result.Reached)
	assert.InEpsilon(t, 27.4, result.Seconds, 0.1, "size 14 has 27.4 million")

	r.N, largest = 5, 0
	result, err = r.climb(Result{}, steady(&largest))
	require.NoError(t, err)
	assert.Equal(t, []int{5, 5, 5}, []int{largest, result.Reached, result.Count})
}

func TestTroubleEndsOneRunAndKeepsItsEstimate(t *testing.T) {
	r := Race{N: 12, Limit: time.Second, Starting: func(string, int) {}}
	result, err := r.climb(Result{}, func(n int) (int, time.Duration, error) {
		if n == 11 {
			return 0, 0, trouble("panicked")
		}
		return steady(new(int))(n)
	})
	require.NoError(t, err)
	assert.Equal(t, 10, result.Reached)
	assert.Equal(t, "for n = 11 panicked", result.Trouble)
}

func TestChart(t *testing.T) {
	assert.Equal(t, `12 queens, 14,200 solutions, up to 2 cores

method                  time    speed  each 8 marks are ten times the time
recursive             ~1.0 s     1.0x  .........................
  yours                    -        -
bitmask                10 ms     100x  #########
fastest               1.0 ms   1,000x  #

~ Not run to the end: estimated from a smaller board, and how the tree grows.

Your recursive search for n = 8 panicked. That costs no points.
`, Race{N: 12, Workers: 2}.Chart([]Result{
		{Name: "recursive", Reached: 11, Count: 2680, Seconds: 1},
		{Name: "recursive", Yours: true, Trouble: "for n = 8 panicked"},
		{Name: "bitmask", Reached: 12, Count: 14200, Seconds: 0.01},
		{Name: "fastest", Reached: 12, Count: 14200, Seconds: 0.001},
	}))
}

var lesson = course.Lessons().Get("09-symmetry")

func plain(t *testing.T, imports, body string) *build.Program {
	toolchain, err := build.Open(t.Context(), func() {})
	require.NoError(t, err)
	src := "package symmetry\nimport " + imports + "\nfunc Count(n int) int {\n" + strings.TrimSpace(body) + "\n}"
	program, err := toolchain.Build(t.Context(), build.Spec{Exercise: lesson, Files: lesson.Files([]byte(src)), Mode: build.Timed, Harness: harness(lesson)})
	require.NoError(t, err)
	t.Cleanup(program.Close)
	return program
}

func TestALearnersCodeRunsUncountedButWatched(t *testing.T) {
	program := plain(t, `"eightqueens/lessons/08-bitmask"`, `
		switch n {
		case 5: panic("five")
		case 6: return 5
		case 7: for {}
		}
		return bitmask.Count(n, nil)`)
	r := Race{Workers: 2, Limit: MaxLimit}

	count, _, err := r.learner(t.Context(), program, lesson.ID)(8)
	require.NoError(t, err)
	assert.Equal(t, 92, count)
	reply, err := r.call(t.Context(), program, wire.Call{Func: lesson.ID, Args: [][]byte{encode(8), encode(1)}})
	require.NoError(t, err)
	assert.Zero(t, reply.Steps, "neither the lesson nor its import counts steps")

	_, _, err = r.learner(t.Context(), program, lesson.ID)(5)
	assert.Equal(t, trouble("panicked at symmetry.go:5: five"), err)
	_, _, err = r.learner(t.Context(), program, lesson.ID)(6)
	assert.Equal(t, trouble("returned 5, not 4"), err)
	r.Limit = 0
	_, _, err = r.learner(t.Context(), program, lesson.ID)(7)
	assert.Equal(t, trouble("was cut off after 1s"), err)
}

func TestTheAllowListHolds(t *testing.T) {
	program := plain(t, `"os"`, "return len(os.Args)")
	assert.Contains(t, program.Refusal.Message, `you cannot import "os"`)
}
