package recorder

import (
	"hash/maphash"
	"math"
	"reflect"
	"slices"
	"unsafe"
)

// Unknown is the hash of a value that was too large to go through. It equals no other.
const Unknown = 0

// How many parts are hashed, of one value and in a whole run.
const (
	maxHashedValue = 20_000
	maxHashedRun   = 30_000_000
)

// Numbers that lie side by side are hashed at once, so that this many count as one part.
const numbersPerPart = 16

var (
	hasher = Hasher{Room: maxHashedRun}
	seed   = maphash.MakeSeed()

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
			rest = Mix(rest, address((*byte)(v.UnsafePointer())))
		}
	}
	for _, pointer := range funcs {
		rest = Mix(rest, closure(reflect.ValueOf(pointer).Elem()))
	}
	return append(list, known(rest))
}

func hashOf(v reflect.Value) int {
	sum, whole := hasher.Hash(v)
	if !whole {
		return Unknown
	}
	return known(sum)
}

// known makes a hash fit an int, and differ from Unknown.
func known(sum uint64) int { return int(sum&math.MaxInt | 1) }

// A Hasher goes through whole values.
type Hasher struct {
	Room    int      // parts that it may still look at
	Ignored []string // the names of fields to leave out

	room   int // the same, of the value in hand; negative once it has given up
	seen   map[uint64]bool
	fields map[reflect.Type][]int
}

// Hash returns the hash of v. It reports false if there is no room to go through it.
func (h *Hasher) Hash(v reflect.Value) (sum uint64, whole bool) {
	allowed := min(maxHashedValue, h.Room)
	h.room = allowed
	clear(h.seen)
	sum = h.hash(v)
	h.Room -= allowed - max(h.room, 0)
	return sum, h.room >= 0
}

// Held returns how many things are kept alive because they were pointed at.
func Held() int { return len(addresses) }

func (h *Hasher) hash(v reflect.Value) (sum uint64) {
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
		sum = Mix(math.Float64bits(real(v.Complex())), math.Float64bits(imag(v.Complex())))
	case kind == reflect.Bool:
		sum = uint64(number(v.Bool()))
	case kind == reflect.String:
		sum = h.text(v.String())
	case kind == reflect.Slice, kind == reflect.Array:
		sum = h.list(v)
	case kind == reflect.Struct:
		sum = h.structure(v)
	case v.IsNil():
	case kind == reflect.Map:
		sum = h.entries(v)
	case kind == reflect.Interface:
		sum = Mix(h.text(v.Elem().Type().String()), h.hash(v.Elem()))
	case kind == reflect.Pointer:
		sum = h.target(v)
	case kind == reflect.Func && v.CanAddr():
		sum = closure(v)
	default: // there is no seeing into a channel
		h.room = -1
	}
	return Mix(sum, 0)
}

func (h *Hasher) text(s string) uint64 {
	h.room -= len(s) / numbersPerPart
	if h.room < 0 {
		return 0
	}
	return maphash.String(seed, s)
}

func (h *Hasher) list(v reflect.Value) (sum uint64) {
	if element := v.Type().Elem(); element.Kind() <= reflect.Complex128 && v.Len() > 0 && v.Index(0).CanAddr() {
		h.room -= v.Len() / numbersPerPart
		if h.room < 0 {
			return 0
		}
		return maphash.Bytes(seed, unsafe.Slice((*byte)(v.Index(0).Addr().UnsafePointer()), v.Len()*int(element.Size())))
	}
	if v.Len() > h.room {
		h.room = -1
	}
	for i := 0; i < v.Len() && h.room >= 0; i++ {
		sum = Mix(sum, h.hash(v.Index(i)))
	}
	return sum
}

func (h *Hasher) structure(v reflect.Value) (sum uint64) {
	fields, known := h.fields[v.Type()]
	if !known {
		for i, name := range fieldNames(v.Type()) {
			if foreign(v.Type()) || !slices.Contains(h.Ignored, name) {
				fields = append(fields, i)
			}
		}
		if h.fields == nil {
			h.fields = map[reflect.Type][]int{}
		}
		h.fields[v.Type()] = fields
	}
	for _, i := range fields {
		sum = Mix(sum, h.hash(v.Field(i)))
	}
	return sum
}

// entries adds them up, since they come in any order.
func (h *Hasher) entries(v reflect.Value) (sum uint64) {
	h.room -= 4 * v.Len() // they are slow to go through
	for entry := v.MapRange(); h.room >= 0 && entry.Next(); {
		sum += Mix(h.hash(entry.Key()), h.hash(entry.Value()))
	}
	return sum
}

// target hashes a pointer. Two nodes of a tree are not the same, however alike they are.
func (h *Hasher) target(v reflect.Value) uint64 {
	h.room -= 4 // for the maps
	at := address((*byte)(v.UnsafePointer()))
	if h.seen[at] {
		return at
	}
	if h.seen == nil {
		h.seen = map[uint64]bool{}
	}
	h.seen[at] = true
	return Mix(at, h.hash(v.Elem()))
}

// closure tells apart functions that have the same code and different variables.
func closure(fn reflect.Value) uint64 { return address(*(**byte)(fn.Addr().UnsafePointer())) }

func address(p *byte) uint64 {
	if addresses[p] == 0 {
		addresses[p] = uint64(len(addresses) + 1)
	}
	return addresses[p]
}

// Mix adds to a hash, by a round of SplitMix64.
func Mix(sum, next uint64) uint64 {
	x := sum*31 + next + 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
