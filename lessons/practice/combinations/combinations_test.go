package combinations_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	. "eightqueens/lessons/practice/combinations"
)

func TestSmallClubs(t *testing.T) {
	expectChoose(t, 1, 1, [][]int{{1}})
	expectChoose(t, 3, 1, [][]int{{1}, {2}, {3}})
	expectChoose(t, 3, 2, [][]int{{1, 2}, {1, 3}, {2, 3}})
	expectChoose(t, 3, 3, [][]int{{1, 2, 3}})
	expectChoose(t, 4, 2, [][]int{{1, 2}, {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}})
	expectChoose(t, 5, 3, [][]int{{1, 2, 3}, {1, 2, 4}, {1, 2, 5}, {1, 3, 4}, {1, 3, 5}, {1, 4, 5}, {2, 3, 4}, {2, 3, 5}, {2, 4, 5}, {3, 4, 5}})
	expectChoose(t, 5, 4, [][]int{{1, 2, 3, 4}, {1, 2, 3, 5}, {1, 2, 4, 5}, {1, 3, 4, 5}, {2, 3, 4, 5}})
}

func expectChoose(t *testing.T, n int, k int, want [][]int) {
	t.Helper()
	call := func() string { return fmt.Sprintf("Choose(%v, %v)", n, k) }
	before := call()
	got := Choose(n, k)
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
