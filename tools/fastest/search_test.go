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
		rows[row-1].safe &= allowed[row]
	}
	want := countWithin(allowed, 0, 0, 0)
	require.Greater(t, want, uint64(1))

	eachKernel(t, func(t *testing.T, expand kernel) {
		s := search{expand: expand, stacks: make([]stack, n)}
		assert.Equal(t, want, s.complete(t.Context(), rows))
	})
}
