package problem

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// linkedText is like asText, for a value that holds pointers. Above are those that
// have led to v.
func linkedText(v reflect.Value, anyOrder int, above ...any) string {
	var parts []string
	switch v.Kind() {
	case reflect.Pointer:
		if v.IsNil() {
			return "nil"
		}
		if slices.Contains(above, v.Interface()) {
			return "(round in a circle)"
		}
		return "&" + linkedText(v.Elem(), 0, append(above, v.Interface())...)
	case reflect.Slice:
		for _, item := range v.Seq2() {
			parts = append(parts, linkedText(item, anyOrder-1, above...))
		}
		if anyOrder > 0 {
			slices.Sort(parts)
		}
	case reflect.Array:
		for _, item := range v.Seq2() {
			parts = append(parts, linkedText(item, anyOrder, above...))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			parts = append(parts, linkedText(v.Field(i), anyOrder, above...))
		}
	case reflect.Map:
		for key, value := range v.Seq2() {
			parts = append(parts, fmt.Sprint(key, ": ", linkedText(value, anyOrder, above...)))
		}
		slices.Sort(parts)
	default:
		return asText(v, anyOrder)
	}
	return "{" + strings.Join(parts, ", ") + "}"
}
