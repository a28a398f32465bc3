package problem

import "reflect"

// deepCopy returns a copy of value that shares no memory with it.
func deepCopy[T any](value T) T {
	detach(reflect.ValueOf(&value).Elem(), map[any]reflect.Value{})
	return value
}

// detach gives v memory of its own. Above holds the copies of the pointers that have led to it.
func detach(v reflect.Value, above map[any]reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		old := v.Interface()
		if known, circular := above[old]; circular {
			v.Set(known)
		} else if !v.IsNil() {
			above[old] = reflect.New(v.Type().Elem())
			above[old].Elem().Set(v.Elem())
			v.Set(above[old])
			detach(v.Elem(), above)
			delete(above, old)
		}
	case reflect.Slice:
		v.Set(reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, v.Len()), v))
		fallthrough
	case reflect.Array:
		for i := range v.Len() {
			detach(v.Index(i), above)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			detach(v.Field(i), above)
		}
	case reflect.Map:
		table := reflect.MakeMap(v.Type())
		for key, old := range v.Seq2() {
			value := reflect.New(old.Type()).Elem()
			value.Set(old)
			detach(value, above)
			table.SetMapIndex(key, value)
		}
		v.Set(table)
	}
}
