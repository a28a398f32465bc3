package trace

import (
	"fmt"
	"go/types"
	"strconv"
	"strings"

	"eightqueens/tools/internal/run/recorder"
	"eightqueens/tools/words"
)

// A Value is what a variable held. Within a trace, equal values are the same Value.
type Value struct {
	mark   byte     // the recorder's; 0 if it has no parts
	text   string   // once String has been called
	length int      // which is more than it has parts, if it is cut short
	parts  []*Value // of a map or a struct, the keys and the values by turns
}

// values holds each by its encoding.
type values map[string]*Value

func (known values) parse(code string) *Value {
	if v := known[code]; v != nil {
		return v
	}
	v := &Value{}
	known[code] = v
	if code == "" || code[0] > recorder.Struct || code[0] == recorder.Close {
		v.text = words.Plain(strings.TrimSuffix(code, "\x00"))
		return v
	}
	length, rest, _ := strings.Cut(code[1:], "\x00")
	v.mark = code[0]
	for v.length, _ = strconv.Atoi(length); len(rest) > 1; {
		n := extent(rest)
		v.parts = append(v.parts, known.parse(rest[:n]))
		rest = rest[n:]
	}
	return v
}

// extent returns the length of the first value in code.
func extent(code string) int {
	open := 0
	for i := range len(code) {
		if code[i] == recorder.Close {
			open--
			if open <= 0 {
				return i + 1
			}
		} else if code[i] <= recorder.Struct {
			open += 2 // its length has a Close too
		} else if open > 0 && code[i-1] == recorder.Close {
			open++
		}
	}
	return len(code)
}

func (v *Value) cut() bool {
	return v.mark == recorder.List && len(v.parts) < v.length || v.mark == recorder.Map && len(v.parts) < 2*v.length
}

// cells returns the text of each element, or of each key with its value.
func (v *Value) cells() (cells []string) {
	for i, part := range v.parts {
		switch {
		case v.mark != recorder.List && i%2 == 1:
			cells[i/2] += ":" + part.String()
		case v.cut() && i == len(v.parts)-1:
			cells = append(cells, recorder.Omitted, part.String())
		default:
			cells = append(cells, part.String())
		}
	}
	return cells
}

// String writes v as package fmt would, but with quotes round strings.
func (v *Value) String() string {
	switch {
	case v.text != "" || v.mark == 0:
	case v.mark == recorder.Struct:
		v.text = "{" + strings.Join(v.cells(), " ") + "}"
	case v.mark == recorder.Map && v.cut():
		v.text = fmt.Sprintf("map[%s entries]", words.Number(v.length))
	case v.mark == recorder.Map:
		v.text = "map[" + strings.Join(v.cells(), " ") + "]"
	default:
		v.text = "[" + strings.Join(v.cells(), " ") + "]"
	}
	return v.text
}

// list writes values with commas between, each in at most so many characters.
func list(values []*Value, most int) string {
	var texts []string
	for _, v := range values {
		text := words.Clip(v.String(), most)
		if v.mark == recorder.List && (v.cut() || text != v.String()) {
			text += fmt.Sprintf(" (length %s)", words.Number(v.length))
		}
		texts = append(texts, text)
	}
	return strings.Join(texts, ", ")
}

// A change is one in a variable or in a part of it. A value is nil where a map has no entry.
type change struct {
	path     string
	old, now *Value
}

// compare adds the smallest parts in which two values differ.
func compare(changes []change, path string, old, now *Value) []change {
	switch {
	case old == now:
	case old == nil || now == nil || old.mark != now.mark || old.mark == 0 || old.mark == recorder.List && old.length != now.length:
		return append(changes, change{path, old, now})
	case old.mark == recorder.List && len(old.parts) == len(now.parts) && !old.cut():
		for i := range old.parts {
			if old.parts[i] != now.parts[i] {
				changes = compare(changes, path+"["+strconv.Itoa(i)+"]", old.parts[i], now.parts[i])
			}
		}
	case old.cut() || now.cut():
		return append(changes, change{path, old, now})
	default:
		form := "%s.%s"
		if old.mark == recorder.Map {
			form = "%s[%s]"
		}
		for i := 0; i+1 < len(old.parts); i += 2 {
			if is := now.entry(old.parts[i]); is != old.parts[i+1] {
				changes = compare(changes, fmt.Sprintf(form, path, old.parts[i]), old.parts[i+1], is)
			}
		}
		for i := 0; i+1 < len(now.parts); i += 2 {
			if old.entry(now.parts[i]) == nil {
				changes = append(changes, change{fmt.Sprintf(form, path, now.parts[i]), nil, now.parts[i+1]})
			}
		}
	}
	return changes
}

func (v *Value) entry(key *Value) *Value {
	for i := 0; i+1 < len(v.parts); i += 2 {
		if v.parts[i] == key {
			return v.parts[i+1]
		}
	}
	return nil
}

// brief writes a value for a sentence.
func brief(v *Value) string {
	if v == nil {
		return "not in the map"
	}
	return list([]*Value{v}, 50)
}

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
