package remote

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/run/wire"
)

// stall runs a Solve that says when it is under way, and then loses patience
// with it as the clock would.
func stall(t *testing.T, body string) error {
	var l = course.Lessons().Get("02-recursive")
	src := "package recursive\nimport \"time\"\nvar _ time.Time\nfunc Solve(n int, visit func([]int)) {\n" + body + "\n}"
	toolchain, err := build.Open(t.Context(), func() {})
	require.NoError(t, err)
	program, err := toolchain.Build(t.Context(), build.Spec{Exercise: l, Files: l.Files([]byte(src))})
	require.NoError(t, err)
	t.Cleanup(program.Close)
	p, err := Start(t.Context(), program)
	require.NoError(t, err)
	defer p.Close()
	_, err = p.Call(wire.Call{Func: "recursive.Solve", Args: [][]byte{{2}, nil}, Budget: 1 << 30}, func(int, [][]byte) [][]byte {
		p.stop(errStuck)
		return nil
	})
	assert.True(t, p.Stalled())
	return err
}

// underWay visits a board too large for the pipe's buffer, so kata sees it at once.
const underWay = "visit(make([]int, 10_000)); visit(make([]int, 10_000))"

func TestASleeperIsBlamed(t *testing.T) {
	err := stall(t, "go func() { "+underWay+" }(); time.Sleep(time.Hour)")
	var fault *Fault
	require.ErrorAs(t, err, &fault)
	assert.Equal(t, "deadlock", fault.Mistake)
	assert.Contains(t, fault.What, "recursive.go:5")
}

func TestABusyMachineIsNotTheLearnersFault(t *testing.T) {
	for _, body := range []string{underWay + "; for {}", "go func() { " + underWay + "; for {} }(); <-make(chan int)"} {
		err := stall(t, body)
		var fault *Fault
		assert.NotErrorAs(t, err, &fault)
		assert.ErrorContains(t, err, "less busy")
	}
}

func TestPrintsAreCappedAndStopAtTheCrash(t *testing.T) {
	c := capture{head: []byte("a\nbpanic: boom\n\ngoroutine 1")}
	assert.Equal(t, "a\nb", c.prints())
	c = capture{head: []byte(strings.Repeat("line\n", 50))}
	assert.Equal(t, strings.Repeat("line\n", shownLines)+"...", c.prints())
}
