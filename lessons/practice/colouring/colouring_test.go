package colouring_test

import (
	"fmt"
	"testing"

	. "eightqueens/lessons/practice/colouring"
)

func TestSmallGraphs(t *testing.T) {
	expectColour(t, 1, nil, 1, true)
	expectColour(t, 2, [][2]int{{0, 1}}, 1, false)
	expectColour(t, 2, [][2]int{{1, 0}}, 2, true)
	expectColour(t, 3, [][2]int{{0, 1}, {1, 2}}, 2, true)
	expectColour(t, 4, [][2]int{{0, 1}, {3, 2}}, 2, true)
	expectColour(t, 3, [][2]int{{0, 1}, {1, 2}, {2, 0}}, 2, false)
	expectColour(t, 3, [][2]int{{0, 1}, {1, 2}, {2, 0}}, 3, true)
	expectColour(t, 4, [][2]int{{0, 2}, {2, 3}, {3, 1}}, 2, true)
	expectColour(t, 5, [][2]int{{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 0}}, 2, false)
	expectColour(t, 5, [][2]int{{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 0}}, 3, true)
}

func expectColour(t *testing.T, n int, edges [][2]int, k int, want2 bool) {
	t.Helper()
	call := func() string { return fmt.Sprintf("Colour(%v, %v, %v)", n, edges, k) }
	before := call()
	got, got2 := Colour(n, edges, k)
	if call() != before {
		t.Fatalf("%s changed its input", before)
	}
	if got2 != want2 {
		t.Fatalf("%s returned %v, want %v", before, got2, want2)
	}
	if !got2 {
		return
	}
	if err := validColour(n, edges, k, got); err != nil {
		t.Fatalf("%s returned %v, but %v", before, got, err)
	}
}

func validColour(n int, edges [][2]int, k int, colours []int) error {
	if len(colours) != n {
		return fmt.Errorf("the list has length %d, and must have length %d: one colour for each vertex", len(colours), n)
	}
	for vertex, colour := range colours {
		if colour < 0 {
			return fmt.Errorf("vertex %d has colour %d, and the colours start at 0", vertex, colour)
		}
		if colour >= k {
			return fmt.Errorf("vertex %d has colour %d, and the colours stop at %d", vertex, colour, k-1)
		}
	}
	for _, edge := range edges {
		if a, b := edge[0], edge[1]; colours[a] == colours[b] {
			return fmt.Errorf("both ends of the edge {%d, %d} have colour %d", a, b, colours[a])
		}
	}
	return nil
}
