package palindromes_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	. "eightqueens/lessons/practice/palindromes"
)

func TestShortWords(t *testing.T) {
	expectPartitions(t, "a", [][]string{{"a"}})
	expectPartitions(t, "aa", [][]string{{"a", "a"}, {"aa"}})
	expectPartitions(t, "ab", [][]string{{"a", "b"}})
	expectPartitions(t, "aaa", [][]string{{"a", "a", "a"}, {"a", "aa"}, {"aa", "a"}, {"aaa"}})
	expectPartitions(t, "aab", [][]string{{"a", "a", "b"}, {"aa", "b"}})
	expectPartitions(t, "aba", [][]string{{"a", "b", "a"}, {"aba"}})
	expectPartitions(t, "noon", [][]string{{"n", "o", "o", "n"}, {"n", "oo", "n"}, {"noon"}})
	expectPartitions(t, "test", [][]string{{"t", "e", "s", "t"}})
	expectPartitions(t, "banana", [][]string{{"b", "a", "n", "a", "n", "a"}, {"b", "a", "n", "ana"}, {"b", "a", "nan", "a"}, {"b", "ana", "n", "a"}, {"b", "anana"}})
}

func expectPartitions(t *testing.T, s string, want [][]string) {
	t.Helper()
	call := func() string { return fmt.Sprintf("Partitions(%q)", s) }
	before := call()
	got := Partitions(s)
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
