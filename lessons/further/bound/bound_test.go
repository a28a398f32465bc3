package bound_test

import (
	"fmt"
	"testing"

	. "eightqueens/lessons/further/bound"
)

func TestFewWorkers(t *testing.T) {
	expectCheapest(t, [][]int{{7}}, 7)
	expectCheapest(t, [][]int{{1, 2}, {3, 9}}, 5)
	expectCheapest(t, [][]int{{1, 5}, {5, 2}}, 3)
	expectCheapest(t, [][]int{{4, 4}, {4, 4}}, 8)
	expectCheapest(t, [][]int{{5, 1}, {3, 5}}, 4)
	expectCheapest(t, [][]int{{1, 4, 9}, {1, 9, 9}, {1, 3, 5}}, 10)
	expectCheapest(t, [][]int{{9, 2, 7}, {6, 4, 3}, {5, 8, 1}}, 9)
}

func expectCheapest(t *testing.T, prices [][]int, want int) {
	t.Helper()
	call := func() string { return fmt.Sprintf("Cheapest(%v)", prices) }
	before := call()
	got := Cheapest(prices)
	if call() != before {
		t.Fatalf("%s changed its input", before)
	}
	if got != want {
		t.Fatalf("%s returned %v, want %v", before, got, want)
	}
}
