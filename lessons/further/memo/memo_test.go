package memo_test

import (
	"fmt"
	"testing"

	. "eightqueens/lessons/further/memo"
)

func TestFewItems(t *testing.T) {
	expectWays(t, []int{3}, 0, 0)
	expectWays(t, []int{3}, 3, 1)
	expectWays(t, []int{3}, -3, 1)
	expectWays(t, []int{1, 1}, 0, 2)
	expectWays(t, []int{2, 1}, 5, 0)
	expectWays(t, []int{1, 1, 2}, 2, 2)
	expectWays(t, []int{1, 2, 3}, 0, 2)
	expectWays(t, []int{1, 1, 1, 1}, 0, 6)
	expectWays(t, []int{4, 1, 2, 1, 2}, -2, 4)
}

func expectWays(t *testing.T, items []int, target int, want int) {
	t.Helper()
	call := func() string { return fmt.Sprintf("Ways(%v, %v)", items, target) }
	before := call()
	got := Ways(items, target)
	if call() != before {
		t.Fatalf("%s changed its input", before)
	}
	if got != want {
		t.Fatalf("%s returned %v, want %v", before, got, want)
	}
}
