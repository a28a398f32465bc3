package stack_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	. "eightqueens/lessons/further/stack"
)

// These tests see only the answers. How you get them is for kata check to judge.
func TestSmallGraphs(t *testing.T) {
	expectPaths(t, [][]int{{1}, {}}, 0, 1, [][]int{{0, 1}})
	expectPaths(t, [][]int{{1}, {}}, 1, 0, nil)
	expectPaths(t, [][]int{{1}, {2}, {}}, 0, 2, [][]int{{0, 1, 2}})
	expectPaths(t, [][]int{{1, 2}, {2}, {}}, 0, 2, [][]int{{0, 1, 2}, {0, 2}})
	expectPaths(t, [][]int{{}, {0, 2}, {1, 0}}, 2, 0, [][]int{{2, 1, 0}, {2, 0}})
	expectPaths(t, [][]int{{1, 2}, {3}, {3}, {}}, 0, 3, [][]int{{0, 1, 3}, {0, 2, 3}})
	expectPaths(t, [][]int{{1, 2}, {2, 3}, {1, 3}, {}}, 0, 3, [][]int{{0, 1, 2, 3}, {0, 1, 3}, {0, 2, 1, 3}, {0, 2, 3}})
}

func expectPaths(t *testing.T, next [][]int, from int, to int, want [][]int) {
	t.Helper()
	call := func() string { return fmt.Sprintf("Paths(%v, %v, %v)", next, from, to) }
	before := call()
	got := Paths(next, from, to)
	if call() != before {
		t.Fatalf("%s changed its input", before)
	}
	if asText(reflect.ValueOf(got), 1) != asText(reflect.ValueOf(want), 1) {
		t.Fatalf("%s returned %v, want %v", before, got, want)
	}
}

// asText writes a value so that answers which are equally right read the same.
// The lists on the first anyOrder levels are sorted, and nil is as good as empty.
func asText(v reflect.Value, anyOrder int) string {
	var parts []string
	switch v.Kind() {
	case reflect.Slice:
		for _, item := range v.Seq2() {
			parts = append(parts, asText(item, anyOrder-1))
		}
		if anyOrder > 0 {
			slices.Sort(parts)
		}
	case reflect.Array:
		for _, item := range v.Seq2() {
			parts = append(parts, asText(item, anyOrder))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			parts = append(parts, asText(v.Field(i), anyOrder))
		}
	case reflect.Map:
		for key, value := range v.Seq2() {
			parts = append(parts, asText(key, 0)+": "+asText(value, anyOrder))
		}
		slices.Sort(parts)
	case reflect.Interface: // an error, whose words are yours to choose
		if v.IsNil() {
			return "nil"
		}
		return "an error"
	case reflect.String:
		return fmt.Sprintf("%q", v.String())
	default:
		return fmt.Sprint(v)
	}
	return "{" + strings.Join(parts, ", ") + "}"
}
