package fastest

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// countWithin is plainSearch with each row's queen kept to its allowed squares.
func countWithin(allowed []uint32, cols, falling, rising uint32) uint64 {
	if len(allowed) == 0 {
		return 1
	}
	var found uint64
	for free := allowed[0] &^ (cols | falling | rising); free != 0; free &= free - 1 {
		queen := free & -free
		found += countWithin(allowed[1:], cols|queen, (falling|queen)<<1, (rising|queen)>>1)
	}
	return found
}

// Nobody can wait for the whole count of the largest board, so this test takes
// one solution and counts those that share its frame and its first rows.
func TestSearchOnTheLargestBoard(t *testing.T) {
	const n, pinned = MaxN, 8
	solution := []int{18, 21, 4, 6, 15, 12, 25, 3, 7, 23, 1, 17, 13, 26, 19, 5, 0, 9, 11, 2, 24, 16, 8, 20, 22, 10, 14}
	f := frame{top: solution[0], bottom: solution[n-1], left: slices.Index(solution, 0), right: slices.Index(solution, n-1)}

	allowed := slices.Repeat([]uint32{1<<n - 1}, n)
	for _, q := range f.queens(n) {
		allowed[q.row] = 1 << q.col
	}
	rows := f.openRows(n)
	for row := 1; row <= pinned; row++ {
		allowed[row] = 1 << solution[row]
		rows[row-1].safe &= allowed[row] >> 1
	}
	want := countWithin(allowed, 0, 0, 0)
	require.Greater(t, want, uint64(1))

	t.Run("portable", func(t *testing.T) { assert.Equal(t, want, completions(t, expandPortable[uint32], rows)) })
	t.Run("wide", func(t *testing.T) { assert.Equal(t, want, completions(t, needWide(t), rows)) })
}

// The largest narrow board uses all 16 bits. Its whole count takes seconds, so
// this test compares the kernels on a sample of its frames.
func TestSearchOnTheLargestNarrowBoard(t *testing.T) {
	narrow, wide := needNarrow(t), needWide(t)
	all := families(maxNarrow)
	for i := 0; i < len(all); i += 400 {
		f := all[i].first
		rows := f.openRows(maxNarrow)
		want := completions(t, expandPortable[uint32], rows)
		assert.Equal(t, want, completions(t, narrow, rows), "narrow, frame %v", f)
		assert.Equal(t, want, completions(t, wide, rows), "wide, frame %v", f)
	}
}

// completions runs a new search on rows.
func completions[M mask](t *testing.T, expand kernel[M], rows []openRow) uint64 {
	s := search[M]{expand: expand, stacks: make([]stack[M], len(rows))}
	return s.complete(t.Context(), rows)
}
