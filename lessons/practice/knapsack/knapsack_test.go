package knapsack_test

import (
	"fmt"
	"testing"

	. "eightqueens/lessons/practice/knapsack"
)

func TestFewItems(t *testing.T) {
	expectBest(t, []int{2}, []int{7}, 5, 7)
	expectBest(t, []int{5}, []int{7}, 5, 7)
	expectBest(t, []int{2, 1}, []int{4, 3}, 3, 7)
	expectBest(t, []int{3, 3}, []int{4, 9}, 5, 9)
	expectBest(t, []int{9, 1}, []int{8, 2}, 4, 2)
	expectBest(t, []int{5, 7}, []int{10, 20}, 4, 0)
	expectBest(t, []int{1, 4, 2}, []int{2, 7, 1}, 4, 7)
	expectBest(t, []int{3, 2, 2}, []int{5, 3, 3}, 4, 6)
	expectBest(t, []int{5, 4, 6, 3}, []int{10, 40, 30, 50}, 10, 90)
}

func expectBest(t *testing.T, weights []int, values []int, limit int, want int) {
	t.Helper()
	call := func() string { return fmt.Sprintf("Best(%v, %v, %v)", weights, values, limit) }
	before := call()
	got := Best(weights, values, limit)
	if call() != before {
		t.Fatalf("%s changed its input", before)
	}
	if got != want {
		t.Fatalf("%s returned %v, want %v", before, got, want)
	}
}
