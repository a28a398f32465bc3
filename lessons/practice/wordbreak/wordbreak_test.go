package wordbreak_test

import (
	"fmt"
	"testing"

	. "eightqueens/lessons/practice/wordbreak"
)

func TestShortMessages(t *testing.T) {
	expectCount(t, "a", []string{"a"}, 1)
	expectCount(t, "a", []string{"b"}, 0)
	expectCount(t, "aaa", []string{"aa"}, 0)
	expectCount(t, "gogo", []string{"go"}, 1)
	expectCount(t, "cats", []string{"cat"}, 0)
	expectCount(t, "ab", []string{"b", "a"}, 1)
	expectCount(t, "aaa", []string{"a", "aa"}, 3)
	expectCount(t, "seats", []string{"seat", "sea", "ts"}, 1)
	expectCount(t, "nowhere", []string{"no", "now", "here", "where"}, 2)
	expectCount(t, "nowhere", []string{"nowhere", "no", "now", "here", "where"}, 3)
}

func expectCount(t *testing.T, s string, words []string, want int) {
	t.Helper()
	call := func() string { return fmt.Sprintf("Count(%q, %q)", s, words) }
	before := call()
	got := Count(s, words)
	if call() != before {
		t.Fatalf("%s changed its input", before)
	}
	if got != want {
		t.Fatalf("%s returned %v, want %v", before, got, want)
	}
}
