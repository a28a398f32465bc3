package wire

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"reflect"
	"slices"
)

// Errors in what the other side sent.
var (
	ErrMalformed = errors.New("malformed message")
	ErrTooLong   = errors.New("message too long")
)

// Send buffers one message. A failure to write shows when w is flushed.
func Send(w *bufio.Writer, message any) {
	data := Encode(reflect.ValueOf(message))
	_, _ = w.Write(binary.AppendUvarint(w.AvailableBuffer(), uint64(len(data))))
	_, _ = w.Write(data)
}

// Receive reads one message of at most limit bytes into what message points
// at, and returns its size.
func Receive(r *bufio.Reader, message any, limit int) (int, error) {
	size, err := binary.ReadUvarint(r)
	if err != nil {
		return 0, err
	}
	if size > uint64(limit) {
		return 0, ErrTooLong
	}
	data := make([]byte, size)
	if _, err := io.ReadFull(r, data); err != nil {
		return 0, err
	}
	return len(data), Decode(data, reflect.ValueOf(message).Elem())
}

// Encode returns v as a run of varints. It knows numbers, booleans, strings and
// errors, and slices, arrays, maps, structs and pointers of them.
func Encode(v reflect.Value) []byte { return new(encoder).encode(make([]byte, 0, 32), v) }

func (e *encoder) encode(b []byte, v reflect.Value) []byte {
	switch kind := v.Kind(); {
	case v.CanInt():
		return binary.AppendVarint(b, v.Int())
	case v.CanUint():
		return binary.AppendUvarint(b, v.Uint())
	case v.CanFloat():
		return binary.AppendUvarint(b, math.Float64bits(v.Float()))
	case kind == reflect.Bool && v.Bool():
		return append(b, 1)
	case kind == reflect.Bool:
		return append(b, 0)
	case kind == reflect.String:
		return append(binary.AppendUvarint(b, uint64(v.Len())), v.String()...)
	case isBytes(v):
		return append(binary.AppendUvarint(b, uint64(v.Len())), v.Bytes()...)
	case kind == reflect.Interface:
		return e.encode(b, reflect.ValueOf(errorText(v)))
	case kind == reflect.Pointer:
		return e.encodePointer(b, v)
	case kind == reflect.Map:
		return e.encodeMap(b, v)
	case kind == reflect.Slice:
		b = binary.AppendUvarint(b, uint64(v.Len()))
	}
	for i := range parts(v) {
		b = e.encode(b, part(v, i))
	}
	return b
}

// encodeMap sorts the entries, so that equal maps give equal bytes.
func (e *encoder) encodeMap(b []byte, v reflect.Value) []byte {
	var entries [][]byte
	for key, value := range v.Seq2() {
		entries = append(entries, e.encode(Encode(key), value))
	}
	slices.SortFunc(entries, bytes.Compare)
	return append(binary.AppendUvarint(b, uint64(len(entries))), bytes.Join(entries, nil)...)
}

// Decode sets v from data, which it does not trust. An empty slice or map comes out nil.
func Decode(data []byte, v reflect.Value) error {
	if rest, ok := decode(data, v); !ok || len(rest) > 0 {
		return ErrMalformed
	}
	return nil
}

func decode(b []byte, v reflect.Value) (rest []byte, ok bool) {
	if kind := v.Kind(); kind != reflect.Array && kind != reflect.Struct {
		x, width := binary.Uvarint(b)
		if width <= 0 {
			return nil, false
		}
		signed, _ := binary.Varint(b)
		b = b[width:]
		switch {
		case v.CanInt():
			v.SetInt(signed)
		case v.CanUint():
			v.SetUint(x)
		case v.CanFloat():
			v.SetFloat(math.Float64frombits(x))
		case kind == reflect.Bool:
			v.SetBool(x != 0)
		case x > uint64(len(b)): // from here on x is a length
			return nil, false
		case x == 0:
		case kind == reflect.String:
			v.SetString(string(b[:x]))
			return b[x:], true
		case isBytes(v):
			v.SetBytes(b[:x:x])
			return b[x:], true
		case kind == reflect.Interface:
			v.Set(reflect.ValueOf(textError(string(b[:x]))))
			return b[x:], true
		case kind == reflect.Pointer:
			v.Set(reflect.New(v.Type().Elem()))
			return b[x:], Decode(b[:x], v.Elem()) == nil
		case kind == reflect.Map:
			return decodeMap(b, v, int(x))
		default:
			v.Grow(int(x))
			v.SetLen(int(x))
		}
	}
	for i := range parts(v) {
		b, ok = decode(b, part(v, i))
		if !ok {
			return nil, false
		}
	}
	return b, true
}

func decodeMap(b []byte, v reflect.Value, entries int) (rest []byte, ok bool) {
	v.Set(reflect.MakeMap(v.Type()))
	for range entries {
		key := reflect.New(v.Type().Key()).Elem()
		value := reflect.New(v.Type().Elem()).Elem()
		b, ok = decode(b, key)
		if !ok {
			return nil, false
		}
		b, ok = decode(b, value)
		if !ok {
			return nil, false
		}
		v.SetMapIndex(key, value)
	}
	return b, true
}

func isBytes(v reflect.Value) bool {
	return v.Kind() == reflect.Slice && v.Type().Elem().Kind() == reflect.Uint8
}

// parts returns how many fields or elements v has.
func parts(v reflect.Value) int {
	switch v.Kind() {
	case reflect.Struct:
		return v.NumField()
	case reflect.Slice, reflect.Array:
		return v.Len()
	}
	return 0
}

func part(v reflect.Value, i int) reflect.Value {
	if v.Kind() == reflect.Struct {
		return v.Field(i)
	}
	return v.Index(i)
}
