package fastest

import (
	"context"
	"slices"
)

// A search completes frames, one after another. Each worker has its own.
type search[M mask] struct {
	expand kernel[M]
	stacks []stack[M] // stacks[i] holds the boards that need a queen in rows[i]
	rows   []openRow  // the open rows, then padding
	last   int        // the index of the last open row
	found  uint64
}

// complete returns the number of ways to place a queen in each of rows.
// If ctx is cancelled it gives up, and s must not be used again.
func (s *search[M]) complete(ctx context.Context, rows []openRow) uint64 {
	if len(rows) == 0 {
		return 1 // the frame is a whole solution, as with four queens
	}
	s.last = len(rows) - 1
	s.found = 0

	// A view near the bottom needs rows past the last one. A copy of the last
	// row, with no gap, rules out no board that the last row itself allows.
	padding := openRow{safe: rows[s.last].safe}
	s.rows = append(slices.Clip(rows), padding, padding)

	s.stacks[0].push(board[M]{free: M(rows[0].safe)})

	// Once a row and those above it are empty, no more boards can reach the
	// next one, which must then stop waiting for a full batch.
	for i := range rows {
		s.work(ctx, i, 1)
	}
	return s.found
}

// work expands the boards of open row i until fewer than least are left.
// After each step it lets the rows below use up their full batches, so no
// stack ever holds two batches.
func (s *search[M]) work(ctx context.Context, i, least int) {
	boards := &s.stacks[i]
	if i == s.last {
		// One column is left, and a board is stacked only if it has a free
		// square: each of these is exactly one solution.
		s.found += uint64(boards.size)
		boards.size = 0
		return
	}
	for boards.size >= least && ctx.Err() == nil {
		s.expand(boards, &s.stacks[i+1], (*view)(s.rows[i+1:]))
		s.work(ctx, i+1, batch)
	}
}
