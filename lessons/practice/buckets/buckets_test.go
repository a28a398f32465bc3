package buckets_test

import (
	"fmt"
	"testing"

	. "eightqueens/lessons/practice/buckets"
)

func TestFewItems(t *testing.T) {
	expectSplit(t, []int{7}, 1, true)
	expectSplit(t, []int{1, 2}, 2, false)
	expectSplit(t, []int{1, 3}, 2, false)
	expectSplit(t, []int{2, 2}, 2, true)
	expectSplit(t, []int{3, 3}, 3, false)
	expectSplit(t, []int{2, 3, 1}, 2, true)
	expectSplit(t, []int{1, 2, 3, 2}, 2, true)
	expectSplit(t, []int{3, 1, 3, 2}, 3, true)
	expectSplit(t, []int{3, 3, 3, 1}, 2, false)
	expectSplit(t, []int{4, 3, 2, 3, 5, 2, 1}, 4, true)
}

func expectSplit(t *testing.T, items []int, k int, want bool) {
	t.Helper()
	call := func() string { return fmt.Sprintf("Split(%v, %v)", items, k) }
	before := call()
	got := Split(items, k)
	if call() != before {
		t.Fatalf("%s changed its input", before)
	}
	if got != want {
		t.Fatalf("%s returned %v, want %v", before, got, want)
	}
}
