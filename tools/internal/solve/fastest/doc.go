// Package fastest counts the solutions of the n queens puzzle by combining and
// extending the methods of the bitmask, symmetry and parallel lessons. It is
// still backtracking, and it looks nothing up.
//
// # From one mirror to eight symmetries
//
// The symmetry lesson tries half of the top row and doubles the count. A
// square has eight symmetries, but a rotation turns the top row into a column,
// so one row is too little to compare them by. The border is enough, because
// every symmetry turns the border into itself. So the queens on the four edges
// are placed first, and we call them a frame:
//
//	. Q . . . . . .      . . . . . . Q .      . . . . . Q . .
//	.             .      .             .      Q             .
//	.             Q      Q             .      .             .
//	.             .      .             .      .             .
//	.             .      .             .      .             Q
//	Q             .      .             Q      .             .
//	.             .      .             .      .             .
//	. . . . Q . . .      . . . Q . . . .      . . Q . . . . .
//	    a frame              mirrored             transposed
//
// Frames that are images of each other can be completed in equally many ways.
// We complete one, and multiply by the size of its family (frame.go).
//
// # From one board to a batch
//
// The bitmask lesson describes a board by three masks, and spends most of its
// time on a branch that the processor cannot predict: whether a row has a free
// square. Each wrong prediction costs more than placing a queen does.
//
// Here each row has a stack of boards, and a step places one queen on each of
// a few hundred of them. It never branches on whether a board is a dead end.
// It always writes the board down, and then moves the top of the stack by one
// to keep it, or by zero to have it overwritten (stack.go). The search goes
// down a row as soon as a batch is waiting there, so it is still depth first
// and a worker needs at most 17 kB a row (search.go).
//
// # From one instruction a board to one for 32
//
// Without branches every board takes the same instructions, and a processor
// with AVX-512 can run them on many boards at once (expand_amd64.s). Its
// registers have 512 bits, so they hold 16 masks of 32 bits, or 32 masks of 16
// bits. The frame fills the two outer columns, so 16 bits are enough for up to
// 18 queens. The search takes the type of its masks as a type parameter, and
// [Count] picks it. Any other processor runs a Go loop, which gives the same
// counts (expand.go).
//
// # From one row ahead to three
//
// The bitmask lesson goes on until the very next row has no free square. Often
// a later row has had none for some time. The vector code tests the next three
// rows before it keeps a board, and so places over a quarter fewer queens. This
// pays because writing boards down takes it longer than testing them. In the
// Go loop the tests cost more than they save, so it looks at one row.
//
// # From one core to all
//
// As in the parallel lesson, the work falls into parts that share nothing, and
// each goroutine takes the next part when it is free. The parts are the
// frames: there are thousands, so the workers finish together (count.go).
//
// None of this changes how the tree grows. One more row still takes about
// seven times as long, so the largest board would take decades.
package fastest
