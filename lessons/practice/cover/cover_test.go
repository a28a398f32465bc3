package cover_test

import (
	"fmt"
	"testing"

	. "eightqueens/lessons/practice/cover"
)

func TestFewOptions(t *testing.T) {
	expectCount(t, 1, [][]int{{0}}, 1)
	expectCount(t, 2, [][]int{{0}}, 0)
	expectCount(t, 2, [][]int{{1}, {0}}, 1)
	expectCount(t, 3, [][]int{{0, 1}, {1, 2}}, 0)
	expectCount(t, 2, [][]int{{0}, {1}, {1, 0}}, 2)
	expectCount(t, 3, [][]int{{0, 1}, {0}, {2, 1}}, 1)
	expectCount(t, 3, [][]int{{0, 1}, {2}, {0}, {1, 2}}, 2)
	expectCount(t, 4, [][]int{{0, 1}, {2, 3}, {0, 2}, {3, 1}, {0, 3}, {2, 1}}, 3)
	expectCount(t, 7, [][]int{{2, 4}, {0, 3, 6}, {1, 2, 5}, {0, 3, 5}, {1, 6}, {3, 4, 6}}, 1)
}

func expectCount(t *testing.T, items int, options [][]int, want int) {
	t.Helper()
	call := func() string { return fmt.Sprintf("Count(%v, %v)", items, options) }
	before := call()
	got := Count(items, options)
	if call() != before {
		t.Fatalf("%s changed its input", before)
	}
	if got != want {
		t.Fatalf("%s returned %v, want %v", before, got, want)
	}
}
