package recorder

import "reflect"

// snapshot adds to undo what puts v, and all that it reaches, back as it is now.
func snapshot(undo []func(), v reflect.Value, depth int) []func() {
	if depth > maxDepth || foreign(v.Type()) {
		return undo
	}
	if v.CanAddr() {
		v = reflect.NewAt(v.Type(), v.Addr().UnsafePointer()).Elem() // even an unexported field
		was := reflect.New(v.Type()).Elem()
		was.Set(v)
		undo = append(undo, func() { v.Set(was) })
	}
	switch v.Kind() {
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			undo = snapshot(undo, v.Index(i), depth+1)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			undo = snapshot(undo, v.Field(i), depth+1)
		}
	case reflect.Pointer:
		if !v.IsNil() {
			undo = snapshot(undo, v.Elem(), depth+1)
		}
	case reflect.Map:
		undo = append(undo, v.Clear)
		for key, value := range v.Seq2() {
			undo = append(undo, func() { v.SetMapIndex(key, value) })
		}
	}
	return undo
}
