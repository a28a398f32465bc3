package driver

import (
	"encoding/binary"
	"reflect"
	"slices"
	"sync"

	"eightqueens/tools/internal/run/wire"
)

// mostHanded is more bytes of answers than kata takes from one call.
const mostHanded = 2 << 20

// A gatherer collects all that a case gives back, in the order that [wire.Case] describes.
// The solution's and the learner's are both gathered here, so they can be compared.
type gatherer struct {
	inPlace []int
	stop    int

	lock     sync.Mutex // the learner's goroutines may hand over too
	lists    bool       // the case has a callback, or returns a sequence
	count    int
	handed   []byte
	late     bool
	circular bool
}

// callback returns a function of the given type that takes one answer each time.
func (g *gatherer) callback(typ reflect.Type) reflect.Value {
	g.lists = true
	return reflect.MakeFunc(typ, func(args []reflect.Value) []reflect.Value {
		more := g.take(args[0])
		if typ.NumOut() == 0 {
			return nil
		}
		return []reflect.Value{reflect.ValueOf(more)}
	})
}

// take encodes v at once, since it may only be lent, and reports whether more is wanted.
func (g *gatherer) take(v reflect.Value) (more bool) {
	g.lock.Lock()
	defer g.lock.Unlock()
	g.late = g.late || g.stopped()
	g.count++
	if len(g.handed) < mostHanded {
		g.handed = append(g.handed, g.encode(v)...)
	}
	if trial {
		budget -= callbackCost
	}
	return !g.stopped()
}

func (g *gatherer) stopped() bool { return g.stop > 0 && g.count >= g.stop }

// drain runs a result that is a sequence, and returns the others.
func (g *gatherer) drain(results []reflect.Value) []reflect.Value {
	if len(results) != 1 || results[0].Kind() != reflect.Func {
		return results
	}
	seq := results[0]
	yield := g.callback(seq.Type().In(0))
	if !seq.IsNil() {
		seq.Call([]reflect.Value{yield})
	}
	return nil
}

// values returns the whole answer of a case that has returned, encoded.
func (g *gatherer) values(args, results []reflect.Value) (encoded [][]byte) {
	for _, i := range g.inPlace {
		encoded = append(encoded, g.encode(args[i]))
	}
	if g.lists {
		encoded = append(encoded, slices.Concat(binary.AppendUvarint(nil, uint64(g.count)), g.handed))
	}
	for _, v := range results {
		encoded = append(encoded, g.encode(v))
	}
	return encoded
}

func (g *gatherer) encode(v reflect.Value) []byte {
	data, circular := wire.EncodeLinked(v)
	g.circular = g.circular || circular
	return data
}

// inputs returns the arguments of a case that it must leave unchanged, encoded. The others are nil.
func (g *gatherer) inputs(args []reflect.Value) [][]byte {
	encoded := make([][]byte, len(args))
	for i, arg := range args {
		if !slices.Contains(g.inPlace, i) {
			encoded[i] = g.encode(arg)
		}
	}
	return encoded
}
