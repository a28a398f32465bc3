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
}

func operands(tuple *types.Tuple) (all []operand, err error) {
	for v := range tuple.Variables() {
		value, err := shape(v.Type(), nil)
		if err != nil {
			return nil, err
		}
		all = append(all, operand{v.Name(), v.Type(), value})
	}
	return all, nil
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
		return nil, fmt.Errorf("%s holds itself; use a slice, with indexes for the links", typeName(t))
	case isNamed && named.Obj().Pkg() != nil && named.Obj().Pkg().Path() != "work":
		return nil, unfit(t)
	case isNamed && named.Obj().Pkg() != nil && !named.Obj().Exported():
		return nil, fmt.Errorf("the tests cannot name the type %s; give it a capital letter", typeName(t))
	}
	return shapeOf(t, append(within, t))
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
		value = reflect.MapOf(part(u.Key()), part(u.Elem()))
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
	return fmt.Errorf("a case cannot hold a %s; use whole numbers, float64, bool, string and error, and slices, arrays, maps and structs of them", typeName(t))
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
