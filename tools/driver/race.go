package driver

import (
	"reflect"
	"runtime"
)

// Two goroutines that stand before writes to one place, at the same moment, are
// a data race: nothing decides which goes first. To see that, each goroutine is
// held before an update until no other can move.

// Racing is whether the learner's code should call Update.
var Racing bool

const maxHolds = 2_000 // in one call

var (
	holds   int
	writers = map[uintptr]int{} // the site of a held goroutine, by what it is about to write
	race    []int
)

// Update announces a write at a site: to what a pointer points at, or to the
// element of a container.
func Update(site int, target any, index ...any) {
	place := address(reflect.ValueOf(target), index)
	holds++
	if place == 0 || holds > maxHolds || race != nil || runtime.NumGoroutine() == 1 {
		return
	}
	meter.Lock()
	if other, held := writers[place]; held {
		race = []int{other, site}
	}
	writers[place] = site
	meter.Unlock()
	awaitGoroutines()
	meter.Lock()
	delete(writers, place)
	meter.Unlock()
}

// address returns 0 where it cannot tell. A map is one place, whatever the key.
func address(v reflect.Value, index []any) uintptr {
	if index == nil || v.Kind() == reflect.Map {
		return v.Pointer()
	}
	i := reflect.ValueOf(index[0])
	if i.CanUint() {
		i = i.Convert(reflect.TypeFor[int]())
	}
	v = reflect.Indirect(v)
	if !i.CanInt() || v.Kind() != reflect.Slice && v.Kind() != reflect.Array || uint64(i.Int()) >= uint64(v.Len()) {
		return 0
	}
	if element := v.Index(int(i.Int())); element.CanAddr() && element.Type().Size() > 0 {
		return element.Addr().Pointer()
	}
	return 0
}
