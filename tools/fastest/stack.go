package fastest

// A board is a partial solution, as seen from the row that is filled next.
// In each mask, bit c stands for column c.
type board struct {
	cols    uint32 // attacked from straight above
	falling uint32 // attacked along a \ diagonal
	rising  uint32 // attacked along a / diagonal
	free    uint32 // not attacked, and not yet tried
}

const (
	// batch is how many boards one step expands: enough to make the call
	// cheap, and few enough for the busy stacks to stay in the nearest cache.
	batch = 256

	// capacity has room for a batch that is almost full, for one more on top
	// of it, and for the vector kernel, which always writes sixteen boards.
	capacity = 2*batch + 16
)

// A stack holds boards that have a free square. It has an array for each mask,
// not one array of boards, so that a single instruction can load the same mask
// of sixteen boards.
type stack struct {
	cols, falling, rising, free [capacity]uint32

	size int
}

// at returns the board in place i, counted from the bottom.
func (s *stack) at(i int) board {
	return board{s.cols[i], s.falling[i], s.rising[i], s.free[i]}
}

// push adds b to the stack, unless it has no free square.
func (s *stack) push(b board) {
	s.size = s.put(s.size, b)
}

// put writes b in place i and returns the place for the next board: i again if
// b has no free square, and i+1 otherwise. It does so without a branch.
func (s *stack) put(i int, b board) int {
	s.cols[i], s.falling[i], s.rising[i], s.free[i] = b.cols, b.falling, b.rising, b.free
	// A mask is below 1<<31, so its negative has the top bit set unless it is 0.
	return i + int(-b.free>>31)
}
