package solve

import (
	"context"
	"iter"
	"runtime"
	"slices"
	"sync"

	safety "eightqueens/reference/01-safety"
	flags "eightqueens/reference/07-flags"
	"eightqueens/tools/internal/solve/fastest"
)

// A Counter counts the solutions of size n, on at most so many cores. It calls
// progress with the share of the work that is done, from 0 to 1, and never from
// two goroutines at once. It returns promptly when ctx ends.
type Counter func(ctx context.Context, n, workers int, progress func(done float64)) (int, error)

func countFastest(ctx context.Context, n, workers int, progress func(float64)) (int, error) {
	return fastest.Count(ctx, n, workers, func(done, total int) { progress(float64(done) / float64(total)) })
}

// A plan counts with a lesson's reference, one branch of the tree at a time.
// The references know nothing of progress or stopping; those happen in between.
type plan struct {
	search   func(n int, prefix []int) int
	mirror   bool // search the left half of the top row, and double it
	parallel bool // use more than one core
}

func (p plan) count(ctx context.Context, n, workers int, progress func(float64)) (int, error) {
	if !p.parallel {
		workers = 1
	}
	next, stop := iter.Pull(p.branches(n))
	defer stop()
	var (
		wg    sync.WaitGroup
		mu    sync.Mutex // a worker lets go of it only to search
		total int
		done  float64
	)
	for range min(workers, runtime.GOMAXPROCS(0)) {
		wg.Go(func() {
			mu.Lock()
			defer mu.Unlock()
			for b, ok := next(); ok && ctx.Err() == nil; b, ok = next() {
				mu.Unlock()
				found := p.search(n, b.prefix)
				mu.Lock()
				total = total + b.weight*found
				done = done + b.share
				progress(min(done, 1))
			}
		})
	}
	wg.Wait()
	return total, ctx.Err()
}

// A branch is a part of the tree that takes a moment to search.
type branch struct {
	prefix []int
	weight int     // how many solutions each of its own stands for
	share  float64 // of all the work, if a node's children have equal parts of it
}

// rowsLeft is the most rows that a branch leaves to fill.
const rowsLeft = 13

// branches yields the tree from left to right.
func (p plan) branches(n int) iter.Seq[branch] {
	return func(yield func(branch) bool) {
		var cut func(b branch) bool
		cut = func(b branch) bool {
			if len(b.prefix) < max(2, n-rowsLeft) {
				if children := p.children(n, b); children != nil {
					return !slices.ContainsFunc(children, func(child branch) bool { return !cut(child) })
				}
			}
			return yield(b)
		}
		cut(branch{weight: 1, share: 1})
	}
}

func (p plan) children(n int, b branch) (children []branch) {
	row := len(b.prefix)
	for col := 0; col < n && row < n; col++ {
		child := branch{prefix: append(slices.Clip(b.prefix), col), weight: b.weight}
		if opposite := n - 1 - col; p.mirror && row == 0 && col > opposite {
			break
		} else if p.mirror && row == 0 && col < opposite {
			child.weight = 2
		}
		if safety.Safe(child.prefix, row) {
			children = append(children, child)
		}
	}
	for i := range children {
		children[i].share = b.share / float64(len(children))
	}
	return children
}

// withFlags searches a branch with lesson 07's reference, which takes no prefix:
// holes leave each of those queens just her own square.
func withFlags(n int, prefix []int) int {
	var holes [][2]int
	for row, queen := range prefix {
		for col := range n {
			if col != queen {
				holes = append(holes, [2]int{row, col})
			}
		}
	}
	return flags.Count(n, holes)
}
