package wordsearch_test

import (
	"fmt"
	"testing"

	. "eightqueens/lessons/practice/wordsearch"
)

func TestSmallGrids(t *testing.T) {
	expectExists(t, []string{"a"}, "a", true)
	expectExists(t, []string{"a"}, "b", false)
	expectExists(t, []string{"no"}, "on", true)
	expectExists(t, []string{"n", "o"}, "on", true)
	expectExists(t, []string{"cat", "xes"}, "cat", true)
	expectExists(t, []string{"cat", "xes"}, "cot", false)
	expectExists(t, []string{"cat", "xes"}, "set", false)
	expectExists(t, []string{"cat", "xes"}, "axes", false)
	expectExists(t, []string{"cat", "xes"}, "seat", true)
	expectExists(t, []string{"cat", "xes"}, "seats", false)
}

func expectExists(t *testing.T, grid []string, word string, want bool) {
	t.Helper()
	call := func() string { return fmt.Sprintf("Exists(%q, %q)", grid, word) }
	before := call()
	got := Exists(grid, word)
	if call() != before {
		t.Fatalf("%s changed its input", before)
	}
	if got != want {
		t.Fatalf("%s returned %v, want %v", before, got, want)
	}
}
