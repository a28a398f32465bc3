package problem

import (
	"context"
	"reflect"
	"slices"

	"eightqueens/tools/internal/run/wire"
)

// sturdy returns a fault if f's validator does not return for some spoilt answers.
func (p *Problem) sturdy(ctx context.Context, f *function, cases caseList) error {
	const tries = 8
	cases = slices.DeleteFunc(cases, func(c wire.Case) bool { return c.Func != f.name || f.validator == nil })
	for i := 0; i < len(cases); i += 1 + len(cases)/tries {
		results := slices.Clone(cases[i].Results)
		if flag := f.flag(); flag > 0 { // the answer is to count
			results[flag] = encode(f.results[flag].value.Kind() == reflect.Bool)[0]
		}
		for j, s := range f.results {
			for _, v := range spoilt(s.decode(results[j])) {
				if _, err := p.validate(ctx, f, cases[i], slices.Replace(slices.Clone(results), j, j+1, wire.Encode(v))); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// spoilt returns values like v, but empty, shorter, longer, or with a number far out of range.
func spoilt(v reflect.Value) []reflect.Value {
	all := []reflect.Value{reflect.Zero(v.Type())}
	with := func(change func(reflect.Value)) {
		other := reflect.New(v.Type()).Elem()
		_ = wire.Decode(wire.Encode(v), other) // it is a copy
		change(other)
		all = append(all, other)
	}
	switch kind := v.Kind(); {
	case v.Type() == link: // its bytes are not for cutting
	case v.CanInt():
		with(func(n reflect.Value) { n.SetInt(-1) })
		with(func(n reflect.Value) { n.SetInt(1 << 20) })
	case kind == reflect.String && v.Len() > 0:
		all = append(all, v.Slice(0, v.Len()-1), reflect.ValueOf(v.String()+v.String()+"?"))
	case kind == reflect.Slice && v.Len() > 0:
		all = append(all, v.Slice(0, v.Len()-1), reflect.AppendSlice(v, v))
		fallthrough
	case kind == reflect.Array && v.Len() > 0:
		for _, first := range spoilt(v.Index(0)) {
			with(func(list reflect.Value) { list.Index(0).Set(first) })
		}
	case kind == reflect.Map && v.Len() > 0:
		for _, value := range spoilt(reflect.Zero(v.Type().Elem())) {
			with(func(m reflect.Value) {
				for _, key := range m.MapKeys() {
					m.SetMapIndex(key, value)
				}
			})
		}
	case kind == reflect.Struct:
		for i := range v.NumField() {
			for _, field := range spoilt(v.Field(i)) {
				with(func(s reflect.Value) { s.Field(i).Set(field) })
			}
		}
	}
	return all
}
