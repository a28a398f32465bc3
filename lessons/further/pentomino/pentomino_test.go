package pentomino_test

import (
	"fmt"
	"testing"

	. "eightqueens/lessons/further/pentomino"
)

func TestFewPieces(t *testing.T) {
	expectTilings(t, []string{"....."}, "I", 1)
	expectTilings(t, []string{"....."}, "L", 0)
	expectTilings(t, []string{"...#", "##.."}, "N", 1)
	expectTilings(t, []string{".....", "....."}, "IL", 0)
	expectTilings(t, []string{"#.#", "...", "#.#"}, "X", 1)
	expectTilings(t, []string{"#.", "#.", "#.", ".."}, "L", 1)
	expectTilings(t, []string{"...#", "....", "...#"}, "UX", 1)
	expectTilings(t, []string{".....", ".....", "....."}, "LNV", 4)
	expectTilings(t, []string{".....", ".....", "....."}, "PUV", 4)
}

func expectTilings(t *testing.T, board []string, pieces string, want int) {
	t.Helper()
	call := func() string { return fmt.Sprintf("Tilings(%q, %q)", board, pieces) }
	before := call()
	got := Tilings(board, pieces)
	if call() != before {
		t.Fatalf("%s changed its input", before)
	}
	if got != want {
		t.Fatalf("%s returned %v, want %v", before, got, want)
	}
}
