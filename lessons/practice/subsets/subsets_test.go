package subsets_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	. "eightqueens/lessons/practice/subsets"
)

func TestFewItems(t *testing.T) {
	expectAll(t, nil, [][]int{{}})
	expectAll(t, []int{5}, [][]int{{}, {5}})
	expectAll(t, []int{1, 2}, [][]int{{}, {1}, {1, 2}, {2}})
	expectAll(t, []int{4, 4}, [][]int{{}, {4}, {4, 4}})
	expectAll(t, []int{1, 2, 2}, [][]int{{}, {1}, {1, 2}, {1, 2, 2}, {2}, {2, 2}})
	expectAll(t, []int{1, 2, 3}, [][]int{{}, {1}, {1, 2}, {1, 2, 3}, {1, 3}, {2}, {2, 3}, {3}})
	expectAll(t, []int{2, 1, 2}, [][]int{{}, {1}, {1, 2}, {1, 2, 2}, {2}, {2, 2}})
}

func expectAll(t *testing.T, items []int, want [][]int) {
	t.Helper()
	call := func() string { return fmt.Sprintf("All(%v)", items) }
	before := call()
	got := All(items)
	if call() != before {
		t.Fatalf("%s changed its input", before)
	}
	if asText(reflect.ValueOf(got), 9) != asText(reflect.ValueOf(want), 9) {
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
