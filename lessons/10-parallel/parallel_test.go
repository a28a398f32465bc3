package parallel_test

import (
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/require"

	"eightqueens/lessons/10-parallel"
)

func TestCount(t *testing.T) {
	for _, workers := range []int{1, 2, 3, 100} {
		for i, want := range []int{1, 0, 0, 2, 10, 4, 40, 92, 352, 724} {
			require.Equal(t, want, parallel.Count(i+1, workers), "Count(%d, %d)", i+1, workers)
		}
	}
}

// synctest.Test reports a deadlock if a goroutine is still waiting at the end.
func TestLeavesNoGoroutineBehind(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		require.Equal(t, 92, parallel.Count(8, 3))
	})
}
