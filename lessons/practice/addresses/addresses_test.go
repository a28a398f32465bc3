package addresses_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	. "eightqueens/lessons/practice/addresses"
)

func TestFewAddresses(t *testing.T) {
	expectRestore(t, "123", nil)
	expectRestore(t, "0000", []string{"0.0.0.0"})
	expectRestore(t, "1234", []string{"1.2.3.4"})
	expectRestore(t, "10010", []string{"1.0.0.10", "10.0.1.0"})
	expectRestore(t, "12345", []string{"1.2.3.45", "1.2.34.5", "1.23.4.5", "12.3.4.5"})
	expectRestore(t, "101023", []string{"1.0.10.23", "1.0.102.3", "10.1.0.23", "10.10.2.3", "101.0.2.3"})
	expectRestore(t, "19216801", []string{"19.216.80.1", "192.16.80.1", "192.168.0.1"})
	expectRestore(t, "25525511135", []string{"255.255.11.135", "255.255.111.35"})
}

func expectRestore(t *testing.T, digits string, want []string) {
	t.Helper()
	call := func() string { return fmt.Sprintf("Restore(%q)", digits) }
	before := call()
	got := Restore(digits)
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
