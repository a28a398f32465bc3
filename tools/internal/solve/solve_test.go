package solve

import (
	"context"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryMethodCountsAndReportsProgress(t *testing.T) {
	for name, method := range Methods {
		for i, want := range []int{1, 0, 0, 2, 10, 4, 40, 92, 352, 724} {
			var shares []float64
			got, err := method.Counter()(t.Context(), i+1, 3, func(done float64) { shares = append(shares, done) })
			require.NoError(t, err)
			assert.Equal(t, want, got, "%s, n = %d", name, i+1)
			assert.True(t, slices.IsSorted(shares), "%s: progress never goes back", name)
			if want > 40 {
				assert.InDelta(t, 0.95, slices.Max(shares), 0.051, "%s: progress ends near 1", name)
			}
		}
	}
}

func TestTheBranchesOfALargeBoardCoverItOnce(t *testing.T) {
	const n, threeRows = 16, 2236 // the nodes on level 3
	for _, mirror := range []bool{false, true} {
		weights, shares := 0, 0.0
		for b := range (plan{mirror: mirror}).branches(n) {
			require.Len(t, b.prefix, n-rowsLeft)
			weights, shares = weights+b.weight, shares+b.share
		}
		assert.Equal(t, threeRows, weights)
		assert.InDelta(t, 1, shares, 1e-9)
	}
}

func TestAPlainPlanSearchesOneBranchAtATime(t *testing.T) {
	busy := make(chan struct{}, 1)
	_, err := plan{search: func(int, []int) int {
		select {
		case busy <- struct{}{}:
			runtime.Gosched()
			<-busy
		default:
			t.Error("two searches at once")
		}
		return 0
	}}.count(t.Context(), 10, 8, func(float64) {})
	assert.NoError(t, err)
}

func TestAHopelessCountStopsWhenAsked(t *testing.T) {
	for _, name := range []string{"flags", "bitmask", "symmetry", "parallel"} {
		ctx, cancel := context.WithCancel(t.Context())
		_, err := Methods[name].Count(ctx, MaxN, 2, func(float64) { cancel() })
		assert.ErrorIs(t, err, context.Canceled, name)
	}
}

func TestTime(t *testing.T) {
	for seconds, want := range map[float64]string{
		0.0000012: "1.2 µs", 0.0009996: "1.0 ms", 0.0123: "12 ms", 0.4567: "457 ms", 9.99: "10 s", 119: "119 s",
		150: "2.5 min", 7200: "2.0 hours", 172800: "2.0 days", 1e9: "32 years", 2.1e13: "670,000 years",
	} {
		assert.Equal(t, want, Time(seconds))
	}
	assert.Equal(t, "25.0% in 10 s; about 30 s left", Status(0.25, 10))
	assert.Contains(t, Status(0, 10), "too early to say")
}

// The first search waits for a second, so a plan that takes turns deadlocks.
func TestAParallelPlanSearchesTwoBranchesAtOnce(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	synctest.Test(t, func(t *testing.T) {
		var started atomic.Int32
		second := make(chan struct{})
		_, err := plan{parallel: true, search: func(int, []int) int {
			if started.Add(1) == 2 {
				close(second)
			}
			<-second
			return 0
		}}.count(t.Context(), 8, 2, func(float64) {})
		assert.NoError(t, err)
	})
}
