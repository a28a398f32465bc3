package hamilton_test

import (
	"fmt"
	"slices"
	"testing"

	. "eightqueens/lessons/practice/hamilton"
)

func TestSmallGraphs(t *testing.T) {
	expectCycle(t, 3, nil, false)
	expectCycle(t, 3, [][2]int{{0, 1}, {1, 2}}, false)
	expectCycle(t, 3, [][2]int{{0, 1}, {0, 2}, {1, 2}}, true)
	expectCycle(t, 3, [][2]int{{0, 1}, {1, 2}, {2, 0}}, true)
	expectCycle(t, 4, [][2]int{{0, 1}, {1, 2}, {2, 0}}, false)
	expectCycle(t, 4, [][2]int{{0, 1}, {0, 2}, {1, 3}, {2, 3}}, true)
	expectCycle(t, 4, [][2]int{{0, 1}, {1, 2}, {2, 3}, {3, 1}}, false)
	expectCycle(t, 4, [][2]int{{0, 1}, {0, 2}, {0, 3}, {1, 2}, {1, 3}}, true)
	expectCycle(t, 5, [][2]int{{0, 2}, {2, 4}, {4, 1}, {1, 3}, {3, 0}}, true)
}

func expectCycle(t *testing.T, n int, edges [][2]int, want2 bool) {
	t.Helper()
	call := func() string { return fmt.Sprintf("Cycle(%v, %v)", n, edges) }
	before := call()
	got, got2 := Cycle(n, edges)
	if call() != before {
		t.Fatalf("%s changed its input", before)
	}
	if got2 != want2 {
		t.Fatalf("%s returned %v, want %v", before, got2, want2)
	}
	if !got2 {
		return
	}
	if err := validCycle(n, edges, got); err != nil {
		t.Fatalf("%s returned %v, but %v", before, got, err)
	}
}

func validCycle(n int, edges [][2]int, cycle []int) error {
	for i, vertex := range cycle {
		if vertex < 0 || vertex >= n {
			return fmt.Errorf("there is no vertex %d: the vertices are 0 to %d", vertex, n-1)
		}
		if slices.Contains(cycle[:i], vertex) {
			return fmt.Errorf("vertex %d is in the list more than once", vertex)
		}
	}
	for vertex := range n {
		if !slices.Contains(cycle, vertex) {
			return fmt.Errorf("vertex %d is missing", vertex)
		}
	}
	for i, a := range cycle {
		b := cycle[(i+1)%n]
		if slices.Contains(edges, [2]int{a, b}) || slices.Contains(edges, [2]int{b, a}) {
			continue
		}
		if i == n-1 {
			return fmt.Errorf("no edge leads from the last vertex, %d, back to the first, %d", a, b)
		}
		return fmt.Errorf("no edge joins vertex %d to vertex %d", a, b)
	}
	return nil
}
