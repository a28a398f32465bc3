package trace

import (
	"go/types"
	"strconv"
	"strings"

	"eightqueens/tools/internal/recorder"
)

// withLetters returns the encoding of a value of type t, with its runes and bytes as
// letters. The recorder writes them as numbers: at run time, a rune is an int32.
func withLetters(code string, t types.Type) string {
	if t == nil || code == "" {
		return code
	}
	switch t := t.Underlying().(type) {
	case *types.Basic:
		n, err := strconv.Atoi(strings.TrimSuffix(code, "\x00"))
		if err == nil && (t.Name() == "rune" || t.Name() == "byte") && n >= ' ' && n <= '~' {
			return strconv.QuoteRune(rune(n)) + "\x00"
		}
		return code
	case *types.Pointer:
		return withLetters(code, t.Elem())
	}
	if code[0] == recorder.Close || code[0] > recorder.Struct {
		return code
	}
	head, rest, _ := strings.Cut(code, "\x00")
	parts := []string{head + "\x00"}
	for i := 0; len(rest) > 1; i++ {
		n := extent(rest)
		parts = append(parts, withLetters(rest[:n], partType(t, i)))
		rest = rest[n:]
	}
	return strings.Join(parts, "") + rest
}

// partType returns the type of a part of an encoded value, or nil.
func partType(t types.Type, i int) types.Type {
	isKey := i%2 == 0
	switch t := t.Underlying().(type) {
	case *types.Slice:
		return t.Elem()
	case *types.Array:
		return t.Elem()
	case *types.Map:
		if isKey {
			return t.Key()
		}
		return t.Elem()
	case *types.Struct:
		if !isKey && i/2 < t.NumFields() {
			return t.Field(i / 2).Type()
		}
	}
	return nil
}
