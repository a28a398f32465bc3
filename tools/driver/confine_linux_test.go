package driver_test

import (
	"fmt"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/run/remote"
	"eightqueens/tools/internal/run/wire"
)

// allocator takes n MiB at once, and says so if it gets them.
const allocator = `package recursive
func Solve(n int, visit func([]int)) {
	block := make([]byte, n<<20)
	println("got", len(block)>>20)
}`

func TestOneAllocationCannotPassTheMemoryLimit(t *testing.T) {
	var l = course.Lessons().Get("02-recursive")
	toolchain, err := build.Open(t.Context(), func() {})
	require.NoError(t, err)
	program, err := toolchain.Build(t.Context(), build.Spec{Exercise: l, Files: l.Files([]byte(allocator))})
	require.NoError(t, err)
	t.Cleanup(program.Close)
	allocate := func(t *testing.T, mebibytes int) (prints string, err error) {
		p, err := remote.Start(t.Context(), program)
		require.NoError(t, err)
		_, err = p.Call(wire.Call{Func: "recursive.Solve", Args: [][]byte{wire.Encode(reflect.ValueOf(mebibytes)), nil}, Budget: 1000}, nil)
		return p.Close(), err
	}

	prints, err := allocate(t, 200)
	require.NoError(t, err)
	assert.Contains(t, prints, "got 200")

	for _, mebibytes := range []int{512, 1500} {
		t.Run(fmt.Sprint(mebibytes, " MiB"), func(t *testing.T) {
			prints, err := allocate(t, mebibytes)
			var fault *remote.Fault
			require.ErrorAs(t, err, &fault)
			assert.Equal(t, "memory", fault.Mistake)
			assert.Contains(t, fault.What, "recursive.go:3")
			assert.NotContains(t, prints, "got")
		})
	}
}
