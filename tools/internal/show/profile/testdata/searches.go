// Package searches holds differently built searches, each with counters that are written by
// hand. Each function with a capital returns those, as the test writes a profile.
package searches

import (
	"fmt"
	"iter"
	"sync"
)

var (
	levels        []int
	tested, cuts  int
	levelsGuarded sync.Mutex
)

func called(level int) {
	levelsGuarded.Lock()
	defer levelsGuarded.Unlock()
	for level >= len(levels) {
		levels = append(levels, 0)
	}
	levels[level]++
}

func cut(does bool) bool {
	tested++
	if does {
		cuts++
	}
	return does
}

func counts() string { return fmt.Sprint(levels, tested, cuts) }

// Closure has no parameters.
func Closure(n int) string {
	used, depth := make([]bool, n), 0
	var dfs func()
	dfs = func() {
		called(depth)
		for i := range used {
			if cut(used[i] || i == depth) {
				continue
			}
			used[i] = true
			depth++
			dfs()
			depth--
			used[i] = false
		}
	}
	dfs()
	return counts()
}

type board[T ~int8] struct{ cols []T }

func (b *board[T]) safe(col T) bool {
	for row, c := range b.cols {
		if d := T(len(b.cols) - row); c == col || c+d == col || c-d == col {
			return false
		}
	}
	return true
}

func (b *board[T]) place(n T) bool {
	called(len(b.cols))
	for col := T(0); col <= n-1; col++ {
		if !cut(!b.safe(col)) && (&board[T]{append(b.cols, col)}).place(n) {
			return true
		}
	}
	return len(b.cols) == int(n)
}

// Method stops at its first answer, and cuts by &&.
func Method(n int) string {
	new(board[int8]).place(int8(n))
	return counts()
}

func take(items []int, room, level int) int {
	called(level)
	if len(items) == 0 {
		return 1
	}
	ways := skip(items, room, level+1)
	if !cut(items[0] > room) {
		ways += take(items[1:], room-items[0], level+1)
	}
	return ways
}

func skip(items []int, room, level int) int {
	called(level)
	return take(items[1:], room, level+1)
}

// Mutual has two functions and no loop.
func Mutual(room int) string {
	take([]int{9, 8, 7, 6, 5, 4, 3, 2, 1}, room, 0)
	return counts()
}

func parts(n, most, level int) iter.Seq[int] {
	return func(yield func(int) bool) {
		called(level)
		if n == 0 && !yield(0) {
			return
		}
		for first := 1; first <= n && !cut(first > most); first++ {
			for rest := range parts(n-first, first, level+1) {
				if !yield(rest + 1) {
					return
				}
			}
		}
	}
}

// Iterator cuts in the head of its loop.
func Iterator(n int) string {
	for range parts(n, n, 0) {
	}
	return counts()
}

func each(n int, try func(int)) {
	for i := range n {
		try(i)
	}
}

func colour(last, level int) {
	called(level)
	each(3, func(c int) {
		switch {
		case cut(c == last || level == 9):
		default:
			colour(c, level+1)
		}
	})
}

// Callback goes deeper from within one.
func Callback() string {
	colour(0, 0)
	return counts()
}

// Together runs that search in several goroutines, which take turns.
func Together(workers int) {
	var group sync.WaitGroup
	for range workers {
		group.Go(func() { colour(0, 0) })
	}
	group.Wait()
}
