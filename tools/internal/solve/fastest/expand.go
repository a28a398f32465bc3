package fastest

// A view is the three open rows below the one being filled, nearest first.
type view [3]openRow

// A kernel is the inner loop of the search. It takes up to a batch of boards
// off the top of from, and places a queen on the lowest free square of each.
// The new boards go on to, if they have a free square in the next row. The old
// ones go back on from, if they have another square to try. Both keep their
// order. There must be less than a batch on to.
//
// A kernel may also drop the new boards that have no free square in a later
// row of the view, since they lead to no solution.
type kernel[M mask] func(from, to *stack[M], below *view)

// expandPortable is the kernel in plain Go. Its loop is the body of the bitmask
// lesson's loop, with a stack in place of the recursive call. It looks at the
// next row only: for one board at a time, a test of the later rows costs more
// than it saves.
func expandPortable[M mask](from, to *stack[M], below *view) {
	start, end := max(from.size-batch, 0), from.size
	kept, added := start, to.size
	safe := M(below[0].safe)
	gap := below[0].gap % 32 // changes nothing, but spares each shift a range check
	for i := start; i < end; i++ {
		b := from.at(i)
		queen := b.free & -b.free
		b.free ^= queen
		kept = from.put(kept, b)

		b.cols |= queen
		b.falling = (b.falling | queen) << gap
		b.rising = (b.rising | queen) >> gap
		b.free = safe &^ (b.cols | b.falling | b.rising)
		added = to.put(added, b)
	}
	from.size = kept
	to.size = added
}
