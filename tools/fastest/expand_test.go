package fastest

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// contents returns the boards on s, from the bottom up.
func contents(s *stack) []board {
	boards := make([]board, s.size)
	for i := range boards {
		boards[i] = s.at(i)
	}
	return boards
}

// sparseMask returns a random mask with about one column in eight set, so that
// boards often run out of free squares.
func sparseMask(rng *rand.Rand) uint32 {
	return rng.Uint32() & rng.Uint32N(1<<MaxN) & rng.Uint32N(1<<MaxN)
}

// randomStack returns a stack of size boards, with leftovers above them.
func randomStack(rng *rand.Rand, size int) stack {
	var s stack
	for s.size < capacity {
		s.push(board{sparseMask(rng), rng.Uint32(), sparseMask(rng), sparseMask(rng)})
	}
	s.size = size
	return s
}

func TestKernelsPlaceOneQueenOnEachBoard(t *testing.T) {
	eachKernel(t, func(t *testing.T, expand kernel) {
		var from, to stack
		from.push(board{free: 0b0110}) // column 1 now, column 2 later
		from.push(board{free: 0b0100}) // a dead end: it attacks all that is safe below

		expand(&from, &to, openRow{safe: 0b1110, gap: 1})

		assert.Equal(t, []board{{free: 0b0100}}, contents(&from))
		assert.Equal(t, []board{{cols: 0b0010, falling: 0b0100, rising: 0b0001, free: 0b1000}}, contents(&to))
	})
}

func TestVectorKernelMatchesPortable(t *testing.T) {
	expand := needVector(t)
	rng := rand.New(rand.NewPCG(8, 92))
	for size := range 2 * batch {
		for _, below := range []int{0, rng.IntN(batch), batch - 1} {
			from, to := randomStack(rng, size), randomStack(rng, below)
			next := openRow{safe: sparseMask(rng), gap: 1 + rng.Uint32N(3)}
			wantFrom, wantTo := from, to

			expandPortable(&wantFrom, &wantTo, next)
			expand(&from, &to, next)

			require.Equal(t, contents(&wantFrom), contents(&from), "%d boards above %d", size, below)
			require.Equal(t, contents(&wantTo), contents(&to), "%d boards above %d", size, below)
		}
	}
}
