package fastest

import (
	"context"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// published[n] is the number of solutions for n queens (OEIS A000170).
var published = []uint64{
	1: 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512, 95815104,
}

// plainCount is the recursive bitmask counter, with no symmetry: the oracle of
// the tests and the baseline of the benchmarks.
func plainCount(n int) uint64 {
	return plainSearch(1<<n-1, 0, 0, 0)
}

func plainSearch(all, cols, falling, rising uint32) uint64 {
	if cols == all {
		return 1
	}
	var found uint64
	for free := all &^ (cols | falling | rising); free != 0; free &= free - 1 {
		queen := free & -free
		found += plainSearch(all, cols|queen, (falling|queen)<<1, (rising|queen)>>1)
	}
	return found
}

// needVector returns the vector kernel, or skips where there is none.
func needVector(tb testing.TB) kernel {
	tb.Helper()
	expand := vectorKernel()
	if expand == nil {
		tb.Skip("this machine has no AVX-512")
	}
	return expand
}

// eachKernel runs test once for each kernel.
func eachKernel(t *testing.T, test func(*testing.T, kernel)) {
	t.Helper()
	t.Run("portable", func(t *testing.T) { test(t, expandPortable) })
	t.Run("vector", func(t *testing.T) { test(t, needVector(t)) })
}

func noProgress(int, int) {}

func TestKernelsAgreeWithThePlainCounter(t *testing.T) {
	eachKernel(t, func(t *testing.T, expand kernel) {
		for n := 1; n <= 12; n++ {
			assert.Equal(t, plainCount(n), count(t.Context(), n, 1, expand, noProgress), "n=%d", n)
		}
	})
}

func TestKernelsReproduceThePublishedFigures(t *testing.T) {
	eachKernel(t, func(t *testing.T, expand kernel) {
		for n := 1; n <= 15; n++ {
			assert.Equal(t, published[n], count(t.Context(), n, 2, expand, noProgress), "n=%d", n)
		}
	})
}

func TestCountOnLargeBoards(t *testing.T) {
	needVector(t) // the portable kernel would take too long
	for n := 16; n < len(published); n++ {
		got, err := Count(t.Context(), n, 2, nil)
		require.NoError(t, err)
		assert.EqualValues(t, published[n], got, "n=%d", n)
	}
}

func TestCountWithAnyNumberOfWorkers(t *testing.T) {
	for _, workers := range []int{1, 2, 7, 1 << 30} {
		got, err := Count(t.Context(), 9, workers, nil)
		require.NoError(t, err)
		assert.Equal(t, 352, got, "%d workers", workers)
	}
}

func TestCountRefusesBadArguments(t *testing.T) {
	for _, n := range []int{-1, 0, 28} {
		_, err := Count(t.Context(), n, 1, nil)
		require.EqualError(t, err, fmt.Sprint("the board size must be from 1 to 27, not ", n))
	}
	_, err := Count(t.Context(), 8, 0, nil)
	require.EqualError(t, err, "the number of workers must be at least 1, not 0")
}

func TestProgressCountsEveryPartInOrder(t *testing.T) {
	parts := len(families(11))
	calls := 0 // not guarded, so that the race detector sees calls that overlap
	_, err := Count(t.Context(), 11, 4, func(done, total int) {
		calls++
		assert.Equal(t, calls, done)
		assert.Equal(t, parts, total)
	})
	require.NoError(t, err)
	assert.Equal(t, parts, calls)
}

func TestCountStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	calls := 0
	got, err := Count(ctx, 12, 1, func(int, int) {
		calls++
		cancel()
	})
	require.ErrorIs(t, err, context.Canceled)
	assert.Zero(t, got)
	assert.Equal(t, 1, calls)
}

func TestCountStopsInTheMiddleOfAFrame(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	steps := 0
	expand := func(from, to *stack, next openRow) {
		expandPortable(from, to, next)
		if steps++; steps == 1000 {
			cancel()
		}
	}
	count(ctx, MaxN, 1, expand, noProgress)
	assert.Equal(t, 1000, steps)
}

func BenchmarkCount16(b *testing.B) {
	const n = 16
	b.Run("plain", func(b *testing.B) {
		for b.Loop() {
			require.Equal(b, published[n], plainCount(n))
		}
	})
	run := func(b *testing.B, workers int, expand kernel) {
		b.Helper()
		for b.Loop() {
			require.Equal(b, published[n], count(b.Context(), n, workers, expand, noProgress))
		}
	}
	b.Run("portable", func(b *testing.B) { run(b, 1, expandPortable) })
	b.Run("vector", func(b *testing.B) { run(b, 1, needVector(b)) })
	b.Run("vector-two-workers", func(b *testing.B) { run(b, 2, needVector(b)) })
}
