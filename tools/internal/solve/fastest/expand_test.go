package fastest

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// contents returns the boards on s, from the bottom up.
func contents[M mask](s *stack[M]) []board[M] {
	boards := make([]board[M], s.size)
	for i := range boards {
		boards[i] = s.at(i)
	}
	return boards
}

// sparseMask returns a random mask with about one column in eight set, so that
// boards often run out of free squares.
func sparseMask[M mask](rng *rand.Rand) M {
	return M(rng.Uint32() & rng.Uint32() & rng.Uint32())
}

// randomStack returns a stack of size boards, with leftovers above them.
func randomStack[M mask](rng *rand.Rand, size int) stack[M] {
	var s stack[M]
	for s.size < capacity {
		s.push(board[M]{sparseMask[M](rng), M(rng.Uint32()), sparseMask[M](rng), sparseMask[M](rng)})
	}
	s.size = size
	return s
}

// blocked reports whether b, which has reached the first row of below, has no
// free square in one of the others.
func blocked[M mask](b board[M], below view) bool {
	for _, row := range below[1:] {
		b.falling <<= row.gap
		b.rising >>= row.gap
		if M(row.safe)&^(b.cols|b.falling|b.rising) == 0 {
			return true
		}
	}
	return false
}

func TestKernelsPlaceOneQueenOnEachBoard(t *testing.T) {
	t.Run("portable", func(t *testing.T) { testOneStep(t, expandPortable[uint32]) })
	t.Run("narrow", func(t *testing.T) { testOneStep(t, needNarrow(t)) })
	t.Run("wide", func(t *testing.T) { testOneStep(t, needWide(t)) })
}

func testOneStep[M mask](t *testing.T, expand kernel[M]) {
	var from, to stack[M]
	from.push(board[M]{free: 0b0110}) // bit 1 now, bit 2 later
	from.push(board[M]{free: 0b0100}) // a dead end: it attacks all that is safe below

	expand(&from, &to, &view{{safe: 0b1110, gap: 1}, {safe: 0b1111, gap: 1}, {safe: 0b1111, gap: 1}})

	assert.Equal(t, []board[M]{{free: 0b0100}}, contents(&from))
	assert.Equal(t, []board[M]{{cols: 0b0010, falling: 0b0100, rising: 0b0001, free: 0b1000}}, contents(&to))
}

func TestVectorKernelsMatchPortableLessTheBlockedBoards(t *testing.T) {
	t.Run("narrow", func(t *testing.T) { testAgainstPortable(t, needNarrow(t)) })
	t.Run("wide", func(t *testing.T) { testAgainstPortable(t, needWide(t)) })
}

func testAgainstPortable[M mask](t *testing.T, expand kernel[M]) {
	rng := rand.New(rand.NewPCG(8, 92))
	for size := range 2 * batch {
		for _, waiting := range []int{0, rng.IntN(batch), batch - 1} {
			from, to := randomStack[M](rng, size), randomStack[M](rng, waiting)
			var below view
			for i := range below {
				below[i] = openRow{safe: uint32(sparseMask[M](rng)), gap: rng.Uint32N(4)}
			}
			wantFrom, wantTo := from, contents(&to)
			var added stack[M]
			expandPortable(&wantFrom, &added, &below)
			wantTo = append(wantTo, slices.DeleteFunc(contents(&added), func(b board[M]) bool { return blocked(b, below) })...)

			expand(&from, &to, &below)

			require.Equal(t, contents(&wantFrom), contents(&from), "%d boards above %d", size, waiting)
			require.Equal(t, wantTo, contents(&to), "%d boards above %d", size, waiting)
		}
	}
}
