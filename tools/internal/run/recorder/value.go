package recorder

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A value is encoded as text that ends in Close, or else as one of these marks, its
// length as such a text, its parts, and Close. The parts of a map or a struct are
// keys and values by turns. A list that is cut short ends with its last element.
const (
	Close = iota
	List
	Map
	Struct
)

// Omitted stands for a value, or a part of one, for which there is no room.
const Omitted = "…"

// How much is kept.
const (
	maxLeaves = 1100 // of one value
	maxRows   = 32   // of a grid
	maxKeys   = 32
	maxText   = 120
	maxDepth  = 6
	tailRoom  = 1 << 20
)

var (
	entries = map[string]int{}
	room    = 6 << 20 // bytes left for large values

	buffer []byte
	leaves int
)

// entry returns the place of text in the table, and defines it if it is new.
func entry(text []byte) int {
	if n, known := entries[string(text)]; known {
		return n
	}
	if len(text) > 24 {
		if room < len(text) {
			return entry([]byte(Omitted + "\x00"))
		}
		room -= len(text)
	}
	entries[string(text)] = len(entries)
	put(Define, len(text))
	out = append(out, text...)
	return len(entries) - 1
}

func bindings(variables []any) (list []int) {
	list = make([]int, 0, 3*(len(variables)+len(globals)))
	each(variables, func(i int, field string, v reflect.Value) {
		buffer = buffer[:0]
		leaves = 0
		write(v, 0)
		list = append(list, i, entry([]byte(field)), entry(buffer))
	})
	return list
}

// each visits the variables and then the package's. A struct that holds a search's
// state is visited field by field.
func each(variables []any, visit func(i int, field string, v reflect.Value)) {
	for i, pointer := range slices.Concat(variables, globals) {
		v := reflect.ValueOf(pointer).Elem()
		if v.Kind() == reflect.Pointer && !v.IsNil() {
			v = v.Elem()
		} else if small(v) {
			visit(i, "", v)
			continue
		}
		if v.Kind() != reflect.Struct || foreign(v.Type()) {
			visit(i, "", v)
			continue
		}
		for j, name := range fieldNames(v.Type()) {
			if v.Field(j).Kind() != reflect.Func {
				visit(i, name, v.Field(j))
			}
		}
	}
}

// small reports whether v reads well in one piece, as a cell's row and column do.
func small(v reflect.Value) bool {
	if v.Kind() != reflect.Struct {
		return true
	}
	for i := range v.NumField() {
		if kind := v.Field(i).Kind(); i > 3 || kind > reflect.Float64 && kind != reflect.String {
			return false
		}
	}
	return true
}

var names = map[reflect.Type][]string{}

func fieldNames(t reflect.Type) []string {
	if names[t] == nil {
		for i := range t.NumField() {
			names[t] = append(names[t], t.Field(i).Name)
		}
	}
	return names[t]
}

// foreign reports whether t is of a package whose insides are not the learner's business.
func foreign(t reflect.Type) bool {
	return t.PkgPath() != "" && !strings.HasPrefix(t.PkgPath(), "work/")
}

func encode(pointer any) []byte {
	buffer = buffer[:0]
	leaves = 0
	write(reflect.ValueOf(pointer).Elem(), 0)
	return buffer
}

func write(v reflect.Value, depth int) {
	switch kind := v.Kind(); {
	case v.CanInt():
		buffer = strconv.AppendInt(buffer, v.Int(), 10)
	case v.CanUint():
		buffer = strconv.AppendUint(buffer, v.Uint(), 10)
	case kind == reflect.Bool:
		buffer = strconv.AppendBool(buffer, v.Bool())
	case v.CanFloat():
		buffer = strconv.AppendFloat(buffer, v.Float(), 'g', 6, 64)
	case kind == reflect.String:
		quote(v.String())
	case depth > maxDepth:
		buffer = append(buffer, Omitted...)
	case kind == reflect.Slice, kind == reflect.Array:
		writeList(v, depth+1)
	case kind == reflect.Map:
		writeMap(v, depth+1)
	case kind == reflect.Struct && !foreign(v.Type()):
		open(Struct, v.NumField())
		for i, name := range fieldNames(v.Type()) {
			buffer = append(append(buffer, name...), Close)
			write(v.Field(i), depth+1)
		}
	case kind != reflect.Pointer && kind != reflect.Interface:
		writeOther(v)
	case v.IsNil():
		buffer = append(buffer, "nil"...)
	default:
		write(v.Elem(), depth+1)
		return
	}
	buffer = append(buffer, Close)
	leaves = leaves + 1
}

func open(mark byte, length int) {
	buffer = append(strconv.AppendInt(append(buffer, mark), int64(length), 10), Close)
}

func quote(text string) {
	if len(text) > maxText {
		text = text[:runeStart(text, maxText/2)] + Omitted + text[runeStart(text, len(text)-maxText/2):]
	}
	buffer = strconv.AppendQuote(buffer, text)
	leaves = leaves + len(text)/4
}

// runeStart returns where the character begins that holds the byte at i.
func runeStart(text string, i int) int {
	for least := i - utf8.UTFMax + 1; i > least && !utf8.RuneStart(text[i]); {
		i--
	}
	return i
}

func writeList(v reflect.Value, depth int) {
	open(List, v.Len())
	kind, most := v.Type().Elem().Kind(), 100
	if kind > reflect.Float64 { // it is a grid, or else a list of answers, which can grow large
		most = maxRows
		if v.Len() > most {
			most = 3
		}
	}
	for i := 0; i < v.Len(); i++ {
		if i >= most-1 || leaves > maxLeaves {
			i = v.Len() - 1
		}
		write(v.Index(i), depth)
	}
}

func writeMap(v reflect.Value, depth int) {
	open(Map, v.Len())
	if v.Len() > maxKeys {
		return
	}
	start, pairs := len(buffer), make([]string, 0, v.Len())
	for key, value := range v.Seq2() {
		write(key, depth)
		width := len(buffer) - start // so that 9 comes before 10
		write(value, depth)
		pairs = append(pairs, string(rune(min(width, 127)))+string(buffer[start:]))
		buffer = buffer[:start]
	}
	slices.Sort(pairs)
	for _, pair := range pairs {
		buffer = append(buffer, pair[1:]...)
	}
}

// writeOther writes a value of the standard library by what it says of itself, and
// anything else by its type. It never calls the learner's code.
func writeOther(v reflect.Value) {
	if v.CanAddr() && foreign(v.Type()) && v.Type().PkgPath() != "fmt" {
		switch x := reflect.NewAt(v.Type(), v.Addr().UnsafePointer()).Interface().(type) {
		case error:
			quote(x.Error())
			return
		case fmt.Stringer:
			quote(x.String())
			return
		case interface{ Load() int64 }:
			buffer = strconv.AppendInt(buffer, x.Load(), 10)
			return
		}
	}
	if v.Type().String() == "fmt.wrapError" {
		quote(v.Field(0).String())
		return
	}
	buffer = append(buffer, v.Type().String()...)
}
