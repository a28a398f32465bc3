package wire

import "reflect"

// A pointer goes as a string that holds what it points at, and nil as an empty one. So two
// trees are encoded alike if they have the same shape and values, whichever nodes they share.

// A Link is a pointer that is decoded no further. It stands in for one where the type
// behind it is not at hand: reflect cannot make a type that holds itself.
type Link string

// An encoder remembers the pointers that have led to the value in hand.
type encoder struct {
	above    map[any]bool
	circular bool
}

// EncodeLinked is like [Encode], and reports whether some pointers in v lead round in a
// circle. The one that closes it is encoded as nil.
func EncodeLinked(v reflect.Value) (data []byte, circular bool) {
	var e encoder
	data = e.encode(make([]byte, 0, 32), v)
	return data, e.circular
}

func (e *encoder) encodePointer(b []byte, v reflect.Value) []byte {
	pointer := v.Interface()
	if e.above[pointer] {
		e.circular = true
	}
	if v.IsNil() || e.above[pointer] {
		return append(b, 0)
	}
	if e.above == nil {
		e.above = map[any]bool{}
	}
	// The length has a fixed width, so that a long list is not moved once for each node.
	const more = 0x80
	start := len(b)
	e.above[pointer] = true
	b = e.encode(append(b, 0, 0, 0, 0), v.Elem())
	delete(e.above, pointer)
	n := len(b) - start - 4
	copy(b[start:], []byte{byte(n) | more, byte(n>>7) | more, byte(n>>14) | more, byte(n >> 21)})
	return b
}
