package driver

import (
	"bytes"
	"reflect"
	"slices"

	"eightqueens/tools/internal/run/wire"
)

// Values reach kata as copies, which hides who shares memory with whom.
// This file watches the originals.

const (
	junk    = -99 // fills spare capacity and scribbled boards
	watched = 8   // how many of the latest boards are watched for changes
)

var (
	handed     []handedBoard
	scribbling bool

	earlier        []reflect.Value // the results of the latest case
	earlierEncoded [][]byte
)

// A handedBoard is a board that the learner's code handed over, and what it held then.
// It points into any list that the board came in, since that may be used again too.
type handedBoard struct {
	board *[]int
	was   []int
}

// withSpare gives a slice spare capacity, where an append would leave a mark.
func withSpare(v reflect.Value) reflect.Value {
	if v.Kind() != reflect.Slice {
		return v
	}
	roomy := reflect.MakeSlice(v.Type(), v.Len()+wire.Spare, v.Len()+wire.Spare)
	fill(roomy)
	reflect.Copy(roomy, v)
	return roomy.Slice(0, v.Len())
}

func withoutSpare(v reflect.Value) reflect.Value {
	if v.Kind() != reflect.Slice {
		return v
	}
	return v.Slice3(0, v.Len(), v.Len())
}

func fill(v reflect.Value) {
	switch v.Kind() {
	case reflect.Int:
		v.SetInt(junk)
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			fill(v.Index(i))
		}
	}
}

// snapshot encodes those of args that a call could change, slices up to their capacity.
func snapshot(args []reflect.Value) [][]byte {
	shots := make([][]byte, len(args))
	for i, arg := range args {
		switch arg.Kind() {
		case reflect.Slice:
			shots[i] = wire.Encode(arg.Slice(0, arg.Cap()))
		case reflect.Map, reflect.Struct, reflect.Array:
			shots[i] = wire.Encode(arg)
		}
	}
	return shots
}

// mutated returns the first argument that differs from its snapshot, if any.
func mutated(given, afterwards [][]byte) (arg int, now []byte) {
	for i, shot := range afterwards {
		if !bytes.Equal(shot, given[i]) {
			return i, shot
		}
	}
	return 0, nil
}

// shared reports whether v is a list of slices or maps, two of which are the same memory.
func shared(v reflect.Value) bool {
	if v.Kind() != reflect.Slice || v.Type().Elem().Kind() != reflect.Slice && v.Type().Elem().Kind() != reflect.Map {
		return false
	}
	seen := map[uintptr]bool{}
	for i := range v.Len() {
		list := v.Index(i)
		if list.Len() > 0 && seen[list.Pointer()] {
			return true
		}
		seen[list.Pointer()] = list.Len() > 0
	}
	return false
}

// rewrote reports whether the results of the case before these have changed.
func rewrote(results []reflect.Value) bool {
	same := slices.EqualFunc(new(gatherer).values(nil, earlier), earlierEncoded, bytes.Equal)
	earlier = results
	earlierEncoded = new(gatherer).values(nil, results)
	return !same
}

// handOver starts watching the boards among values.
func handOver(values []reflect.Value) {
	var boards []*[]int
	for _, v := range values {
		switch v := v.Interface().(type) {
		case []int:
			boards = append(boards, &v)
		case [][]int:
			for i := range v {
				boards = append(boards, &v[i])
			}
		}
	}
	for _, place := range boards {
		board := *place
		if len(board) == 0 {
			continue
		}
		if scribbling {
			fill(reflect.ValueOf(board))
		}
		handed = append(handed[max(0, len(handed)-watched):], handedBoard{place, slices.Clone(board)})
	}
}

// changed returns a board that is no longer as it was handed over, if any.
func changed() (before, after []int) {
	for _, g := range handed {
		if !slices.Equal(*g.board, g.was) {
			return g.was, *g.board
		}
	}
	return nil, nil
}
