package parens_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	. "eightqueens/lessons/practice/parens"
)

func TestFewPairs(t *testing.T) {
	expectBalanced(t, 1, []string{"()"})
	expectBalanced(t, 2, []string{"(())", "()()"})
	expectBalanced(t, 3, []string{"((()))", "(()())", "(())()", "()(())", "()()()"})
}

func expectBalanced(t *testing.T, pairs int, want []string) {
	t.Helper()
	call := func() string { return fmt.Sprintf("Balanced(%v)", pairs) }
	before := call()
	got := Balanced(pairs)
	if call() != before {
		t.Fatalf("%s changed its input", before)
	}
	if asText(reflect.ValueOf(got), 1) != asText(reflect.ValueOf(want), 1) {
		t.Fatalf("%s returned %q, want %q", before, got, want)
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
