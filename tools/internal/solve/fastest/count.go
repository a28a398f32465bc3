package fastest

import (
	"context"
	"fmt"
	"math"
	"sync"
)

// MaxN is the largest board that Count accepts.
const MaxN = 27

// Count returns the number of ways to place n queens on an n by n board so
// that none attacks another, using at most workers goroutines. It is an error
// if n is not from 1 to [MaxN], or if workers is less than 1.
//
// Unless progress is nil, Count calls it each time a part of the work is done,
// with done rising from 1 to total. The calls never overlap, and the workers
// wait for them, so they should be quick.
//
// Once ctx is cancelled, Count promptly returns ctx.Err(). It leaves no
// goroutine running.
func Count(ctx context.Context, n, workers int, progress func(done, total int)) (int, error) {
	if n < 1 || n > MaxN {
		return 0, fmt.Errorf("the board size must be from 1 to %d, not %d", MaxN, n)
	}
	if workers < 1 {
		return 0, fmt.Errorf("the number of workers must be at least 1, not %d", workers)
	}
	if progress == nil {
		progress = func(int, int) {}
	}

	// Use the fastest kernel that this machine has for this size.
	var solutions uint64
	switch narrow, wide := vectorKernels(); {
	case narrow != nil && n <= maxNarrow:
		solutions = count(ctx, n, workers, narrow, progress)
	case wide != nil:
		solutions = count(ctx, n, workers, wide, progress)
	default:
		solutions = count(ctx, n, workers, expandPortable[uint32], progress)
	}
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	if solutions > math.MaxInt { // from n=19, where an int has 32 bits
		return 0, fmt.Errorf("%d solutions are too many for this machine's int", solutions)
	}
	return int(solutions), nil
}

// count shares the frames among the workers and adds up what they find.
// The sum means nothing if ctx is cancelled.
func count[M mask](ctx context.Context, n, workers int, expand kernel[M], progress func(done, total int)) uint64 {
	all := families(n)
	jobs := make(chan family, len(all))
	for _, f := range all {
		jobs <- f
	}
	close(jobs)

	var (
		wg        sync.WaitGroup
		mu        sync.Mutex // guards the two sums and the calls to progress
		solutions uint64
		done      int
	)
	for range min(workers, len(all)) {
		wg.Go(func() {
			s := search[M]{expand: expand, stacks: make([]stack[M], n)}
			for f := range jobs {
				found := s.complete(ctx, f.first.openRows(n))
				if ctx.Err() != nil {
					return
				}
				mu.Lock()
				solutions += f.size * found
				done++
				progress(done, len(all))
				mu.Unlock()
			}
		})
	}
	wg.Wait()
	return solutions
}
