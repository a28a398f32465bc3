package problem

import (
	"cmp"
	"fmt"
	"go/types"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"eightqueens/tools/internal/run/wire"
)

// literals writes encoded values as Go, with commas between them.
func literals(operands []operand, encoded [][]byte) string {
	var texts []string
	for i, s := range operands {
		texts = append(texts, literal(s.typ, s.decode(encoded[i])))
	}
	return strings.Join(texts, ", ")
}

// literal writes v as a Go expression that suits the type t.
func literal(t types.Type, v reflect.Value) string {
	if kind := v.Kind(); (kind == reflect.Slice || kind == reflect.Map) && v.Len() == 0 {
		return "nil"
	}
	return typed(t, element(t, v))
}

// typed puts the type before an element that needs one where it stands alone.
func typed(t types.Type, text string) string {
	if !strings.HasPrefix(text, "{") {
		return text
	}
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		return "&" + typeName(pointer.Elem()) + text
	}
	return typeName(t) + text
}

// node writes the struct that a link points at, without the fields that are nil. Depth
// is the number of links that have led to it.
func node(t types.Type, v reflect.Value, depth int) string {
	const deepest = 2000 // each level copies the text of those below it
	record, ok := behind(t, v)
	switch {
	case !ok:
		return "nil"
	case depth > deepest:
		return "..."
	}
	var parts []string
	for i, field := range slices.Collect(t.Underlying().(*types.Struct).Fields()) {
		var text string
		if pointer, ok := field.Type().Underlying().(*types.Pointer); ok {
			text = typed(pointer, node(pointer.Elem(), record.Field(i), depth+1))
		} else {
			text = literal(field.Type(), record.Field(i))
		}
		if text != "nil" {
			parts = append(parts, field.Name()+": "+text)
		}
	}
	return "{" + strings.Join(parts, ", ") + "}"
}

// element is like literal, for a place where Go knows the type already.
func element(t types.Type, v reflect.Value) string {
	var parts []string
	switch u := t.Underlying().(type) {
	case *types.Basic:
		return basic(u, v)
	case *types.Interface:
		return errorLiteral(v)
	case *types.Signature:
		return callbackName(u)
	case *types.Pointer:
		return node(u.Elem(), v, 0)
	case *types.Struct:
		for i := range u.NumFields() {
			parts = append(parts, u.Field(i).Name()+": "+literal(u.Field(i).Type(), v.Field(i)))
		}
	case *types.Map:
		parts = entries(u, v)
	case interface{ Elem() types.Type }:
		if v.Kind() == reflect.Slice && v.Len() > 0 && u.Elem().String() == "byte" && !slices.ContainsFunc(v.Bytes(), unprintable) {
			return fmt.Sprintf("%s(%q)", typeName(t), v.Bytes())
		}
		for _, item := range v.Seq2() {
			parts = append(parts, element(u.Elem(), item))
		}
	}
	return "{" + strings.Join(parts, ", ") + "}"
}

// callbackName returns the bare name that stands for a callback in a call, as in a lesson's.
func callbackName(callback *types.Signature) string {
	if callback.Results().Len() == 0 {
		return "visit"
	}
	return "yield"
}

// entries returns a map's "key: value" pairs, in the order of the keys.
func entries(t *types.Map, v reflect.Value) (pairs []string) {
	for _, key := range slices.SortedFunc(v.Seq(), func(a, b reflect.Value) int {
		if a.CanInt() {
			return cmp.Compare(a.Int(), b.Int())
		}
		return strings.Compare(asText(a, 0), asText(b, 0))
	}) {
		pairs = append(pairs, element(t.Key(), key)+": "+element(t.Elem(), v.MapIndex(key)))
	}
	return pairs
}

func basic(t *types.Basic, v reflect.Value) string {
	switch {
	case t.Name() == "rune" && v.Int() >= ' ' && utf8.ValidRune(rune(v.Int())):
		return strconv.QuoteRune(rune(v.Int()))
	case t.Name() == "byte" && !unprintable(byte(v.Uint())):
		return strconv.QuoteRune(rune(v.Uint()))
	case v.CanFloat():
		return strings.NewReplacer("+Inf", "math.Inf(1)", "-Inf", "math.Inf(-1)", "NaN", "math.NaN()").Replace(fmt.Sprint(v))
	case v.Kind() == reflect.String:
		return strconv.Quote(v.String())
	}
	return fmt.Sprint(v)
}

func unprintable(b byte) bool { return b < ' ' || b > '~' }

func errorLiteral(v reflect.Value) string {
	if v.IsNil() {
		return "nil"
	}
	return cmp.Or(errorName(v), fmt.Sprintf("errors.New(%q)", v.Interface()))
}

// errorName returns the exported variable, such as ErrNoWay, that v is or wraps, if any.
func errorName(v reflect.Value) string {
	err, _ := v.Interface().(wire.Error)
	return err.Name
}
