package maze_test

import (
	"fmt"
	"testing"

	. "eightqueens/lessons/practice/maze"
)

func TestSmallMazes(t *testing.T) {
	expectPaths(t, []string{"SE"}, 1)
	expectPaths(t, []string{"E.S"}, 1)
	expectPaths(t, []string{"S#E"}, 0)
	expectPaths(t, []string{"S#", "#E"}, 0)
	expectPaths(t, []string{"S.", ".E"}, 2)
	expectPaths(t, []string{"S#.", ".#E"}, 0)
	expectPaths(t, []string{"S..", "..E"}, 4)
	expectPaths(t, []string{"E", ".", "S"}, 1)
	expectPaths(t, []string{"...", ".S.", "..E"}, 8)
	expectPaths(t, []string{"S..", ".#.", "..E"}, 2)
}

func expectPaths(t *testing.T, grid []string, want int) {
	t.Helper()
	call := func() string { return fmt.Sprintf("Paths(%q)", grid) }
	before := call()
	got := Paths(grid)
	if call() != before {
		t.Fatalf("%s changed its input", before)
	}
	if got != want {
		t.Fatalf("%s returned %v, want %v", before, got, want)
	}
}
