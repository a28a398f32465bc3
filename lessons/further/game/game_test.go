package game_test

import (
	"fmt"
	"testing"

	. "eightqueens/lessons/further/game"
)

func TestLastMoves(t *testing.T) {
	expectValue(t, []string{"OO..", "XXO.", "XOXO", "X.XO"}, 0)
	expectValue(t, []string{"OOO.", "XXOX", "OXXO", ".OOO"}, -1)
	expectValue(t, []string{"OOO.", "XXOX", "OXXO", "XO.X"}, 0)
	expectValue(t, []string{"OOO.", "XXX.", "OXOO", "XOOX"}, 1)
	expectValue(t, []string{"XX..", "OOX.", "OXOX", "OOOX"}, 1)
	expectValue(t, []string{"XXOO", "OOXX", "XXOO", "OOX."}, 0)
	expectValue(t, []string{"XXOO", "OOXX", "XXOO", "OOXX"}, 0)
	expectValue(t, []string{"XXX.", "OOXO", "XOOX", "OXOO"}, 1)
}

func expectValue(t *testing.T, board []string, want int) {
	t.Helper()
	call := func() string { return fmt.Sprintf("Value(%q)", board) }
	before := call()
	got := Value(board)
	if call() != before {
		t.Fatalf("%s changed its input", before)
	}
	if got != want {
		t.Fatalf("%s returned %v, want %v", before, got, want)
	}
}
