package recorder

import (
	"math"
	"reflect"
)

// Unknown is the hash of a value that was too large to go through. It equals no other.
const Unknown = 0

// How many parts are hashed, of one value and in a whole run.
const (
	maxHashedValue = 20_000
	maxHashedRun   = 30_000_000
)

var (
	hashRoom = maxHashedRun

	// addresses numbers what has been pointed at. It also keeps it alive, so that no
	// address is used twice.
	addresses = map[*byte]uint64{}
)

// hashes returns a hash for each variable that [each] visits, and then one for what those
// leave out: which things the variables point at, and which functions are in scope.
//
// A value is cut short for display, so only its hash can say that it is the same as another.
func hashes(variables, funcs []any) (list []int) {
	each(variables, func(_ int, _ string, v reflect.Value) { list = append(list, hashOf(v)) })
	var rest uint64
	for _, pointer := range variables {
		if v := reflect.ValueOf(pointer).Elem(); v.Kind() == reflect.Pointer {
			rest = mix(rest, address((*byte)(v.UnsafePointer())))
		}
	}
	for _, pointer := range funcs {
		rest = mix(rest, closure(reflect.ValueOf(pointer).Elem()))
	}
	return append(list, known(rest))
}

func hashOf(v reflect.Value) int {
	allowed := min(maxHashedValue, hashRoom)
	h := hasher{room: allowed}
	sum := h.hash(v)
	hashRoom -= allowed - max(h.room, 0)
	if h.room < 0 {
		return Unknown
	}
	return known(sum)
}

// known makes a hash fit an int, and differ from Unknown.
func known(sum uint64) int { return int(sum&math.MaxInt | 1) }

// A hasher goes through one value.
type hasher struct {
	room int // parts that it may still look at; negative once it has given up
	seen map[uint64]bool
}

func (h *hasher) hash(v reflect.Value) (sum uint64) {
	h.room--
	switch kind := v.Kind(); {
	case h.room < 0:
	case v.CanInt():
		sum = uint64(v.Int())
	case v.CanUint():
		sum = v.Uint()
	case v.CanFloat():
		sum = math.Float64bits(v.Float())
	case v.CanComplex():
		sum = mix(math.Float64bits(real(v.Complex())), math.Float64bits(imag(v.Complex())))
	case kind == reflect.Bool:
		sum = uint64(number(v.Bool()))
	case kind == reflect.String:
		sum = h.text(v.String())
	case kind == reflect.Slice, kind == reflect.Array:
		sum = h.parts(v.Len(), v.Index)
	case kind == reflect.Struct:
		sum = h.parts(v.NumField(), v.Field)
	case v.IsNil():
	case kind == reflect.Map:
		sum = h.entries(v)
	case kind == reflect.Interface:
		sum = mix(h.text(v.Elem().Type().String()), h.hash(v.Elem()))
	case kind == reflect.Pointer:
		sum = h.target(v)
	case kind == reflect.Func && v.CanAddr():
		sum = closure(v)
	default: // there is no seeing into a channel
		h.room = -1
	}
	return mix(sum, 0)
}

func (h *hasher) text(s string) (sum uint64) {
	h.room -= len(s) / 8
	for i := 0; i < len(s) && h.room >= 0; i++ {
		sum = mix(sum, uint64(s[i]))
	}
	return sum
}

func (h *hasher) parts(n int, part func(int) reflect.Value) (sum uint64) {
	if n > h.room {
		h.room = -1
	}
	for i := 0; i < n && h.room >= 0; i++ {
		sum = mix(sum, h.hash(part(i)))
	}
	return sum
}

// entries adds them up, since they come in any order.
func (h *hasher) entries(v reflect.Value) (sum uint64) {
	if v.Len() > h.room {
		h.room = -1
	}
	for entry := v.MapRange(); h.room >= 0 && entry.Next(); {
		sum += mix(h.hash(entry.Key()), h.hash(entry.Value()))
	}
	return sum
}

// target hashes a pointer. Two nodes of a tree are not the same, however alike they are.
func (h *hasher) target(v reflect.Value) uint64 {
	at := address((*byte)(v.UnsafePointer()))
	if h.seen[at] {
		return at
	}
	if h.seen == nil {
		h.seen = map[uint64]bool{}
	}
	h.seen[at] = true
	return mix(at, h.hash(v.Elem()))
}

// closure tells apart functions that have the same code and different variables.
func closure(fn reflect.Value) uint64 { return address(*(**byte)(fn.Addr().UnsafePointer())) }

func address(p *byte) uint64 {
	if addresses[p] == 0 {
		addresses[p] = uint64(len(addresses) + 1)
	}
	return addresses[p]
}

// mix is a round of SplitMix64.
func mix(sum, next uint64) uint64 {
	x := sum*31 + next + 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
