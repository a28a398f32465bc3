package problem

import (
	"fmt"
	"go/types"
	"reflect"
	"slices"

	"eightqueens/tools/internal/run/wire"
)

// An operand is a parameter or a result.
type operand struct {
	name  string
	typ   types.Type   // as the author wrote it
	value reflect.Type // one of the same shape, for kata to hold its values in
	role  role
}

// A role says how a value gets from one side of a call to the other.
type role int

const (
	passed     role = iota // as a parameter or a result
	callback               // it is the parameter to which answers are handed, and holds no data
	afterwards             // it is what an argument holds after the call
	handed                 // it is the list of all that was handed to the callback, or yielded
)

var link = reflect.TypeFor[wire.Link]()

func newOperand(name string, t types.Type, r role) (operand, error) {
	value, err := shape(t, nil)
	return operand{name, t, value, r}, err
}

// decode returns the value that data encodes, or as much of it as makes sense.
func (s operand) decode(data []byte) reflect.Value {
	v := reflect.New(s.value).Elem()
	_ = wire.Decode(data, v) // both drivers are held to the operand's shape
	return v
}

func decodeAll(operands []operand, encoded [][]byte) (values []reflect.Value) {
	for i, s := range operands {
		values = append(values, s.decode(encoded[i]))
	}
	return values
}

var basics = map[types.BasicKind]any{
	types.Bool: false, types.String: "", types.Float64: 0.0,
	types.Int: 0, types.Int8: int8(0), types.Int16: int16(0), types.Int32: int32(0), types.Int64: int64(0),
	types.Uint: uint(0), types.Uint8: uint8(0), types.Uint16: uint16(0), types.Uint32: uint32(0), types.Uint64: uint64(0),
}

// shape returns a type that is encoded as t is. Within holds the types around t.
func shape(t types.Type, within []types.Type) (reflect.Type, error) {
	named, isNamed := t.(interface{ Obj() *types.TypeName })
	switch {
	case isError(t):
		return reflect.TypeFor[error](), nil
	case slices.Contains(within, t):
		return nil, fmt.Errorf("%s holds itself; link its values by pointers", typeName(t))
	case isNamed && named.Obj().Pkg() != nil && named.Obj().Pkg().Path() != "work":
		return nil, unfit(t)
	case isNamed && named.Obj().Pkg() != nil && !named.Obj().Exported():
		return nil, fmt.Errorf("the tests cannot name the type %s; give it a capital letter", typeName(t))
	}
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		return link, linkable(pointer.Elem(), within)
	}
	return shapeOf(t, append(within, t))
}

// linkable returns an error unless a case can hold a pointer to t.
func linkable(t types.Type, within []types.Type) error {
	if record, ok := t.Underlying().(*types.Struct); !ok || record.NumFields() == 0 {
		return unfit(types.NewPointer(t))
	}
	if slices.Contains(within, t) { // it is being looked at already
		return nil
	}
	// Behind a pointer, a type that is not a struct may come again without holding itself.
	structs := slices.DeleteFunc(slices.Clone(within), func(t types.Type) bool {
		_, isStruct := t.Underlying().(*types.Struct)
		return !isStruct
	})
	_, err := shape(t, structs)
	return err
}

// behind returns the struct of type t that a link points at. It reports false for nil.
func behind(t types.Type, v reflect.Value) (reflect.Value, bool) {
	s, _ := newOperand("", t, passed) // it was found fit when the problem was read
	return s.decode([]byte(v.String())), v.Len() > 0
}

// floatsBehindLinks reports whether a value of type t can hold a float behind a pointer.
func floatsBehindLinks(t types.Type, linked bool, seen map[types.Type]bool) bool {
	if linked && seen[t] {
		return false
	}
	seen[t] = linked
	switch u := t.Underlying().(type) {
	case *types.Basic:
		return linked && u.Kind() == types.Float64
	case *types.Pointer:
		return floatsBehindLinks(u.Elem(), true, seen)
	case *types.Struct:
		return slices.ContainsFunc(slices.Collect(u.Fields()), func(f *types.Var) bool { return floatsBehindLinks(f.Type(), linked, seen) })
	case interface{ Elem() types.Type }:
		return floatsBehindLinks(u.Elem(), linked, seen)
	}
	return false
}

func shapeOf(t types.Type, within []types.Type) (_ reflect.Type, err error) {
	part := func(t types.Type) reflect.Type {
		value, fault := shape(t, within)
		if fault != nil {
			err = fault
			value = reflect.TypeFor[int]()
		}
		return value
	}
	var value reflect.Type
	switch u := t.Underlying().(type) {
	case *types.Basic:
		value = reflect.TypeOf(basics[u.Kind()])
	case *types.Slice:
		value = reflect.SliceOf(part(u.Elem()))
	case *types.Array:
		value = reflect.ArrayOf(int(u.Len()), part(u.Elem()))
	case *types.Map:
		if key := part(u.Key()); !holdsLinks(key) {
			value = reflect.MapOf(key, part(u.Elem()))
		}
	case *types.Struct:
		var fields []reflect.StructField
		for f := range u.Fields() {
			if !f.Exported() {
				return nil, fmt.Errorf("the tests cannot reach the field %s of %s; give it a capital letter", f.Name(), typeName(t))
			}
			fields = append(fields, reflect.StructField{Name: f.Name(), Type: part(f.Type())})
		}
		value = reflect.StructOf(fields)
	}
	if value == nil {
		return nil, unfit(t)
	}
	return value, err
}

func unfit(t types.Type) error {
	return fmt.Errorf("a case cannot hold a %s; use whole numbers, float64, bool, string and error, slices, arrays, maps and structs of them, and pointers to structs", typeName(t))
}

func isError(t types.Type) bool { return types.Identical(t, types.Universe.Lookup("error").Type()) }

// typeName writes t as the problem's own package does.
func typeName(t types.Type) string {
	return types.TypeString(t, func(pkg *types.Package) string {
		if pkg.Path() == "work" {
			return ""
		}
		return pkg.Name()
	})
}

func typeNames(operands []operand) (names []string) {
	for _, s := range operands {
		names = append(names, typeName(s.typ))
	}
	return names
}

// holds reports whether t is of a kind, or has a part that is.
func holds(t reflect.Type, kind reflect.Kind) bool {
	return hasPart(t, func(part reflect.Type) bool { return part.Kind() == kind })
}

func holdsLinks(t reflect.Type) bool {
	return hasPart(t, func(part reflect.Type) bool { return part == link })
}

// changeable reports whether a function can change its caller's value.
func (s operand) changeable() bool {
	return holds(s.value, reflect.Slice) || holds(s.value, reflect.Map) || holdsLinks(s.value)
}

// hasPart reports whether t or one of its parts is wanted. It does not look behind a link.
func hasPart(t reflect.Type, wanted func(reflect.Type) bool) bool {
	if wanted(t) {
		return true
	}
	switch t.Kind() {
	case reflect.Array, reflect.Slice:
		return hasPart(t.Elem(), wanted)
	case reflect.Map:
		return hasPart(t.Key(), wanted) || hasPart(t.Elem(), wanted)
	case reflect.Struct:
		return slices.ContainsFunc(reflect.VisibleFields(t), func(f reflect.StructField) bool { return hasPart(f.Type, wanted) })
	}
	return false
}
