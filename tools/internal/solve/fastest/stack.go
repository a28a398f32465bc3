package fastest

// A mask is a set of squares in one row. The frame fills the two outer columns,
// so they are left out, and bit c stands for column c+1.
type mask interface{ uint16 | uint32 }

// maxNarrow is the largest board whose masks fit in a uint16.
const maxNarrow = 16 + 2

// A board is a partial solution, as seen from the row that is filled next.
type board[M mask] struct {
	cols    M // attacked from straight above
	falling M // attacked along a \ diagonal
	rising  M // attacked along a / diagonal
	free    M // not attacked, and not yet tried
}

const (
	// batch is how many boards one step expands: enough to make the call
	// cheap, and few enough for the busy stacks to stay in the nearest cache.
	batch = 512

	// capacity has room for a batch that is almost full, for one more on top
	// of it, and for a vector kernel, which writes up to 32 boards at once.
	capacity = 2*batch + 32
)

// A stack holds boards that have a free square. It has an array for each mask,
// not one array of boards, so that a single instruction can load the same mask
// of many boards. expand_amd64.h depends on the order of the fields.
type stack[M mask] struct {
	cols, falling, rising, free [capacity]M

	size int
}

// at returns the board in place i, counted from the bottom.
func (s *stack[M]) at(i int) board[M] {
	return board[M]{s.cols[i], s.falling[i], s.rising[i], s.free[i]}
}

// push adds b to the stack, unless it has no free square.
func (s *stack[M]) push(b board[M]) {
	s.size = s.put(s.size, b)
}

// put writes b in place i and returns the place for the next board: i again if
// b has no free square, and i+1 otherwise. It does so without a branch.
func (s *stack[M]) put(i int, b board[M]) int {
	s.cols[i] = b.cols
	s.falling[i] = b.falling
	s.rising[i] = b.rising
	s.free[i] = b.free
	// In 64 bits, the negative of a mask has the top bit set unless it is 0.
	return i + int(-uint64(b.free)>>63)
}
