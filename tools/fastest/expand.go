package fastest

// A kernel is the inner loop of the search. It takes up to a batch of boards
// off the top of from, and places a queen on the lowest free square of each.
// The new boards go on to, if they have a free square in the next row. The old
// ones go back on from, if they have another square to try. Both keep their
// order. There must be less than a batch on to.
type kernel func(from, to *stack, next openRow)

// bestKernel returns the fastest kernel that this machine can run.
func bestKernel() kernel {
	if expand := vectorKernel(); expand != nil {
		return expand
	}
	return expandPortable
}

// expandPortable is the kernel in plain Go. Its loop is the body of the bitmask
// lesson's loop, with a stack in place of the recursive call.
func expandPortable(from, to *stack, next openRow) {
	start, end := max(from.size-batch, 0), from.size
	kept, added := start, to.size
	gap := next.gap % 32 // changes nothing, but spares each shift a range check
	for i := start; i < end; i++ {
		b := from.at(i)
		queen := b.free & -b.free
		b.free ^= queen
		kept = from.put(kept, b)

		b.cols |= queen
		b.falling = (b.falling | queen) << gap
		b.rising = (b.rising | queen) >> gap
		b.free = next.safe &^ (b.cols | b.falling | b.rising)
		added = to.put(added, b)
	}
	from.size, to.size = kept, added
}
