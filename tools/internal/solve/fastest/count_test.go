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

// needNarrow returns the vector kernel for 16 bits, or skips without one.
func needNarrow(tb testing.TB) kernel[uint16] {
	tb.Helper()
	narrow, _ := vectorKernels()
	if narrow == nil {
		tb.Skip("this machine has no AVX-512 VBMI2")
	}
	return narrow
}

// needWide returns the vector kernel for 32 bits, or skips without one.
func needWide(tb testing.TB) kernel[uint32] {
	tb.Helper()
	_, wide := vectorKernels()
	if wide == nil {
		tb.Skip("this machine has no AVX-512")
	}
	return wide
}

// A counter is count with its kernel chosen.
type counter func(n, workers int) uint64

func counterFor[M mask](tb testing.TB, expand kernel[M]) counter {
	return func(n, workers int) uint64 { return count(tb.Context(), n, workers, expand, noProgress) }
}

// eachKernel runs test once for each kernel.
func eachKernel(t *testing.T, test func(*testing.T, counter)) {
	t.Helper()
	t.Run("portable", func(t *testing.T) { test(t, counterFor(t, expandPortable[uint32])) })
	t.Run("narrow", func(t *testing.T) { test(t, counterFor(t, needNarrow(t))) })
	t.Run("wide", func(t *testing.T) { test(t, counterFor(t, needWide(t))) })
}

func noProgress(int, int) {}

func TestKernelsAgreeWithThePlainCounter(t *testing.T) {
	eachKernel(t, func(t *testing.T, solutions counter) {
		for n := 1; n <= 12; n++ {
			assert.Equal(t, plainCount(n), solutions(n, 1), "n=%d", n)
		}
	})
}

func TestKernelsReproduceThePublishedFigures(t *testing.T) {
	eachKernel(t, func(t *testing.T, solutions counter) {
		for n := 1; n <= 15; n++ {
			assert.Equal(t, published[n], solutions(n, 2), "n=%d", n)
		}
	})
}

func TestCountOnLargeBoards(t *testing.T) {
	needWide(t) // the portable kernel would take too long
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
	expand := func(from, to *stack[uint32], below *view) {
		expandPortable(from, to, below)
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
	run := func(b *testing.B, workers int, solutions counter) {
		b.Helper()
		for b.Loop() {
			require.Equal(b, published[n], solutions(n, workers))
		}
	}
	b.Run("portable", func(b *testing.B) { run(b, 1, counterFor(b, expandPortable[uint32])) })
	b.Run("wide", func(b *testing.B) { run(b, 1, counterFor(b, needWide(b))) })
	b.Run("narrow", func(b *testing.B) { run(b, 1, counterFor(b, needNarrow(b))) })
	b.Run("narrow-two-workers", func(b *testing.B) { run(b, 2, counterFor(b, needNarrow(b))) })
}
