// The body of both vector kernels. expand_amd64.s defines the names it uses.

	// BROADCAST puts the same value in every lane.
	BROADCAST (0*openRow__size+openRow_safe)(BELOW), SAFE0
	BROADCAST (0*openRow__size+openRow_gap)(BELOW), GAP0
	BROADCAST (1*openRow__size+openRow_safe)(BELOW), SAFE1
	BROADCAST (1*openRow__size+openRow_gap)(BELOW), GAP1
	BROADCAST (2*openRow__size+openRow_safe)(BELOW), SAFE2
	BROADCAST (2*openRow__size+openRow_gap)(BELOW), GAP2
	VPXORD    ZERO, ZERO, ZERO

	// i, end := max(from.size-batch, 0), from.size
	MOVQ    stack_size(FROM), END
	XORL    AX, AX
	MOVQ    END, I
	SUBQ    $const_batch, I
	CMOVQLT AX, I

	// kept, added := i, to.size
	MOVQ I, KEPT
	MOVQ stack_size(TO), ADDED

loop:
	// K1 picks the lanes that hold a board: the lowest min(end-i, LANES).
	MOVQ    END, CX
	SUBQ    I, CX
	JLE     done
	MOVL    $LANES, AX
	CMPQ    CX, AX
	CMOVQGT AX, CX
	MOVL    $-1, AX
	BZHIL   CX, AX, AX
	KMOVD   AX, K1

	// b := from.at(i)
	VMOVDQU32 stack_cols(FROM)(I*WIDTH), COLS
	VMOVDQU32 stack_falling(FROM)(I*WIDTH), FALLING
	VMOVDQU32 stack_rising(FROM)(I*WIDTH), RISING
	VMOVDQU32 stack_free(FROM)(I*WIDTH), FREE

	// queen := b.free & -b.free
	SUBTRACT FREE, ZERO, QUEEN
	VPANDD   FREE, QUEEN, QUEEN

	// b.free ^= queen
	VPXORD QUEEN, FREE, FREE

	// TEST x, y, K1, K2 makes K2 pick those lanes of K1 where x&y != 0.
	// As kept <= i, PUT overwrites only boards that are already loaded.
	TEST FREE, FREE, K1, K2
	PUT(FROM, KEPT)

	// b.cols |= queen
	VPORD QUEEN, COLS, COLS

	// b.falling = (b.falling | queen) << gap
	VPORD     QUEEN, FALLING, FALLING
	SHIFTLEFT GAP0, FALLING, FALLING

	// b.rising = (b.rising | queen) >> gap
	VPORD      QUEEN, RISING, RISING
	SHIFTRIGHT GAP0, RISING, RISING

	// b.free = safe &^ (b.cols | b.falling | b.rising)
	VPORD   COLS, FALLING, FREE
	VPORD   RISING, FREE, FREE
	VPANDND SAFE0, FREE, FREE
	TEST    FREE, FREE, K1, K2

	// Move the diagonals on to the other two rows of the view.
	SHIFTLEFT  GAP1, FALLING, FALLING1
	SHIFTRIGHT GAP1, RISING, RISING1
	SHIFTLEFT  GAP2, FALLING1, FALLING2
	SHIFTRIGHT GAP2, RISING1, RISING2

	// Keep only the boards that have a free square in both.
	NOR(COLS, FALLING1, RISING1)
	NOR(COLS, FALLING2, RISING2)
	TEST SAFE1, RISING1, K2, K2
	TEST SAFE2, RISING2, K2, K2
	PUT(TO, ADDED)

	ADDQ $LANES, I
	JMP  loop

done:
	MOVQ KEPT, stack_size(FROM)
	MOVQ ADDED, stack_size(TO)
	VZEROUPPER // or the older vector instructions that Go uses would run slowly
