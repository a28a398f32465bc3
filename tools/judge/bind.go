package judge

import (
	"io"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"strings"

	"eightqueens/tools/internal/run/wire"
)

// Bind returns the learner's version of fn, a function or method expression of
// the reference. If a call to it does not return, the test ends.
//
// Arguments and results may be numbers, booleans, strings, and slices and arrays
// of them. An argument may also be a function, an io.Writer or a *rand.Rand, and
// a result a function or a pointer to pass to a later call.
func Bind[F any](t *T, fn F) F {
	// For example "eightqueens/reference/06-resume.(*Search).Next".
	_, name, _ := strings.Cut(runtime.FuncForPC(reflect.ValueOf(fn).Pointer()).Name(), ".")
	name = strings.ReplaceAll(strings.TrimPrefix(name, "(*"), ")", "")
	target := handle{name: t.run.program.Exercise.Package() + "." + name, text: name, origin: name}
	return t.proxy(reflect.TypeFor[F](), target).Interface().(F)
}

// A handle is a function or pointer that lives in the driver.
type handle struct {
	name   string // what the driver calls it
	text   string // how a learner would write it
	origin string // the learner's function that it is, or came from
}

func (t *T) proxy(typ reflect.Type, target handle) reflect.Value {
	return reflect.MakeFunc(typ, func(args []reflect.Value) []reflect.Value {
		c := call{target: target, args: args, results: slices.Collect(typ.Outs()), request: wire.Call{Func: target.name}}
		c.standalone = target.text == target.origin
		for _, arg := range args {
			c.request.Args = append(c.request.Args, t.encode(&c, arg))
		}
		t.perform(c, func(arg int, values [][]byte) [][]byte { return t.callBack(args[arg], values) })

		results := make([]reflect.Value, typ.NumOut())
		for i, data := range t.last.reply.Values {
			switch out := typ.Out(i); out.Kind() {
			case reflect.Func:
				results[i] = t.proxy(out, handle{string(data), c.String(), target.origin})
			case reflect.Pointer:
				results[i] = reflect.New(out.Elem())
				t.handles[results[i].Interface()] = handle{string(data), c.String(), target.origin}
			default:
				results[i] = t.decode(data, out)
			}
		}
		return results
	})
}

// encode prepares an argument of c as wire.Call describes.
func (t *T) encode(c *call, arg reflect.Value) []byte {
	switch value := arg.Interface().(type) {
	case io.Writer:
		return nil
	case *rand.Rand:
		return wire.Encode(reflect.ValueOf([2]uint64{value.Uint64(), value.Uint64()}))
	}
	switch arg.Kind() {
	case reflect.Func:
		c.standalone = c.standalone && arg.Type().NumOut() == 0
		return nil
	case reflect.Pointer:
		c.receiver = t.handles[arg.Interface()]
		c.standalone = false
		return []byte(c.receiver.name)
	}
	return wire.Encode(arg)
}

func (t *T) decode(data []byte, typ reflect.Type) reflect.Value {
	v := reflect.New(typ).Elem()
	t.must(wire.Decode(data, v))
	return v
}

// callBack calls the test's function, or writes to its writer.
func (t *T) callBack(arg reflect.Value, values [][]byte) (results [][]byte) {
	if w, ok := arg.Interface().(io.Writer); ok {
		_, err := w.Write(values[0])
		t.must(err)
		return nil
	}
	in := make([]reflect.Value, len(values))
	for i, data := range values {
		in[i] = t.decode(data, arg.Type().In(i))
	}
	for _, result := range arg.Call(in) {
		results = append(results, wire.Encode(result))
	}
	return results
}
