package driver

import (
	"math/rand/v2"
	"reflect"
	"strconv"

	"eightqueens/tools/internal/run/wire"
)

// arguments turns what kata sent into the arguments of a function of type fn.
func arguments(fn reflect.Type, call wire.Call) []reflect.Value {
	args := make([]reflect.Value, len(call.Args))
	for i, data := range call.Args {
		switch typ := fn.In(i); {
		case typ.Kind() == reflect.Func:
			args[i] = callback(i, typ)
		case typ.Kind() == reflect.Interface:
			args[i] = reflect.ValueOf(writer(i))
		case typ == reflect.TypeFor[*rand.Rand]():
			var seeds [2]uint64
			must(wire.Decode(data, reflect.ValueOf(&seeds).Elem()))
			args[i] = reflect.ValueOf(rand.New(rand.NewPCG(seeds[0], seeds[1])))
		case typ.Kind() == reflect.Pointer:
			args[i] = objects[string(data)]
		default:
			args[i] = withSpare(decode(data, typ))
		}
	}
	return args
}

// caseArguments is like arguments, for a case. What its callback is handed goes to g.
func caseArguments(fn reflect.Type, call wire.Call, g *gatherer) []reflect.Value {
	args := make([]reflect.Value, len(call.Args))
	for i, data := range call.Args {
		if typ := fn.In(i); typ.Kind() == reflect.Func {
			args[i] = g.callback(typ)
		} else {
			args[i] = withoutSpare(decode(data, typ))
		}
	}
	return args
}

func decode(data []byte, typ reflect.Type) reflect.Value {
	v := reflect.New(typ).Elem()
	must(wire.Decode(data, v))
	return v
}

// encodeAll encodes values for kata. Pointers and functions stay here, and go
// by name.
func encodeAll(values []reflect.Value) [][]byte {
	encoded := make([][]byte, len(values))
	for i, v := range values {
		if v.Kind() == reflect.Pointer || v.Kind() == reflect.Func {
			name := "#" + strconv.Itoa(len(objects))
			objects[name] = v
			encoded[i] = []byte(name)
		} else {
			encoded[i] = wire.Encode(v)
		}
	}
	return encoded
}

// callback returns a function that passes its calls on to kata's argument arg.
// It waits for kata only if there are results to wait for.
func callback(arg int, typ reflect.Type) reflect.Value {
	return reflect.MakeFunc(typ, func(args []reflect.Value) []reflect.Value {
		pipe.Lock()
		defer pipe.Unlock()
		wire.Send(out, wire.Reply{Kind: wire.Callback, Arg: arg, Values: encodeAll(args)})
		handOver(args)
		if trial {
			budget -= callbackCost
		}
		if typ.NumOut() == 0 {
			return nil
		}
		must(out.Flush())
		var encoded [][]byte
		receive(&encoded)
		results := make([]reflect.Value, len(encoded))
		for i, data := range encoded {
			results[i] = decode(data, typ.Out(i))
		}
		return results
	})
}

// A writer passes what is written on to the argument of kata's with this index.
type writer int

func (w writer) Write(p []byte) (int, error) {
	pipe.Lock()
	defer pipe.Unlock()
	wire.Send(out, wire.Reply{Kind: wire.Callback, Arg: int(w), Values: [][]byte{p}})
	return len(p), nil
}
