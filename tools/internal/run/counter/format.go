package counter

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
	"unsafe"
)

// format writes a value whole, much as package fmt would. But it puts quotes round strings,
// names the fields of a struct, and follows pointers.
func format(v reflect.Value) string {
	var f formatter
	f.write(v)
	return f.String()
}

type formatter struct {
	strings.Builder
	written map[unsafe.Pointer]bool // what pointers point at
	deep    int
}

// maxDepth ends a value that holds itself by way of a slice or a map.
const maxDepth = 100_000

func (f *formatter) write(v reflect.Value) {
	f.deep++
	defer func() { f.deep-- }()
	switch kind := v.Kind(); {
	case !v.IsValid(), (kind == reflect.Pointer || kind == reflect.Interface) && v.IsNil():
		f.WriteString("nil")
	case f.deep > maxDepth:
		f.WriteString("…")
	case describesItself(v):
		fmt.Fprint(f, v)
	case isLetter(v):
		f.WriteString(strconv.QuoteRune(letter(v)))
	case v.CanInt():
		f.WriteString(strconv.FormatInt(v.Int(), 10))
	case kind == reflect.String:
		f.WriteString(strconv.Quote(v.String()))
	case kind == reflect.Slice, kind == reflect.Array:
		f.list(v)
	case kind == reflect.Map:
		f.entries(v)
	case kind == reflect.Struct:
		f.parts("{", v.NumField(), "}", func(i int) {
			f.WriteString(v.Type().Field(i).Name + ":")
			f.write(v.Field(i))
		})
	case kind == reflect.Interface:
		f.write(v.Elem())
	case kind == reflect.Pointer:
		f.target(v)
	case kind == reflect.Func, kind == reflect.Chan:
		f.WriteString(kind.String())
	case kind == reflect.Bool:
		f.WriteString(strconv.FormatBool(v.Bool()))
	case v.CanUint():
		f.WriteString(strconv.FormatUint(v.Uint(), 10))
	default:
		fmt.Fprint(f, v)
	}
}

// describesItself reports whether v is an error, or a value of the standard library that has
// a text of its own. The learner's String methods are not called, as they would count steps.
func describesItself(v reflect.Value) bool {
	if !v.IsValid() || !v.CanInterface() || v.NumMethod() == 0 {
		return false
	}
	t := v.Type()
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	_, isError := v.Interface().(error)
	_, hasText := v.Interface().(fmt.Stringer)
	return isError || hasText && v.Kind() != reflect.Interface && !strings.HasPrefix(t.PkgPath(), "work/")
}

func (f *formatter) parts(opening string, n int, closing string, write func(i int)) {
	f.WriteString(opening)
	for i := range n {
		if i > 0 {
			f.WriteByte(' ')
		}
		write(i)
	}
	f.WriteString(closing)
}

func (f *formatter) list(v reflect.Value) {
	if text := letters(v); text != "" {
		f.WriteString(strconv.Quote(text))
		return
	}
	f.parts("[", v.Len(), "]", func(i int) { f.write(v.Index(i)) })
}

// entries sorts them by key, so that 9 comes before 10.
func (f *formatter) entries(v reflect.Value) {
	type entry struct {
		key   string
		value reflect.Value
	}
	var entries []entry
	for key, value := range v.Seq2() {
		entries = append(entries, entry{format(key), value})
	}
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Or(len(a.key)-len(b.key), strings.Compare(a.key, b.key)) })
	f.parts("map[", len(entries), "]", func(i int) {
		f.WriteString(entries[i].key + ":")
		f.write(entries[i].value)
	})
}

// target writes what a pointer points at. Each struct is written once, since a graph or
// dancing links have more paths than could ever be written.
func (f *formatter) target(v reflect.Value) {
	if f.written[v.UnsafePointer()] && v.Elem().Kind() == reflect.Struct {
		f.WriteString("(as before)")
		return
	}
	if f.written == nil {
		f.written = map[unsafe.Pointer]bool{}
	}
	f.written[v.UnsafePointer()] = true
	f.write(v.Elem())
}

func isLetter(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Uint8:
		return plan.Bytes && letter(v) < utf8.RuneSelf && unicode.IsPrint(letter(v))
	case reflect.Int32:
		return plan.Runes && unicode.IsPrint(letter(v))
	}
	return false
}

func letter(v reflect.Value) rune {
	if v.CanUint() {
		return rune(v.Uint())
	}
	return rune(v.Int())
}

// letters returns a list as text, or "" unless it holds only letters.
func letters(list reflect.Value) string {
	var text []rune
	for i := range list.Len() {
		if !isLetter(list.Index(i)) {
			return ""
		}
		text = append(text, letter(list.Index(i)))
	}
	return string(text)
}
