// Package steady runs a learner's tests so that every run is like the last. Its
// functions stand in for those that would bring in chance or the machine's speed.
//
// kata never imports this package. It carries the source, and links it with the tests.
package steady

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	oldrand "math/rand"
	"math/rand/v2"
	"slices"
	"strings"
	"time"
)

// These stand in for the top-level functions of math/rand and math/rand/v2.
var (
	OldRand = oldrand.New(oldrand.NewSource(1848))
	Rand    = rand.New(rand.NewPCG(18, 48))
)

// N stands in for rand.N.
func N[Int ~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr](n Int) Int {
	return Int(Rand.Uint64N(uint64(max(n, 0))))
}

// stillReadings is how often the clock may be read before that moves it.
const stillReadings = 1000

var readings int

// Now stands in for time.Now. A bubble's clock stands still while there is work to do,
// so reading it has to move it too, or a loop that runs for a second would never end.
func Now() time.Time {
	now := time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC) // where a bubble's clock starts
	if bubbled {
		now = time.Now()
	}
	readings++
	return now.Add(time.Duration(max(0, readings-stillReadings)) * time.Millisecond)
}

// Since stands in for time.Since.
func Since(t time.Time) time.Duration { return Now().Sub(t) }

// Until stands in for time.Until.
func Until(t time.Time) time.Duration { return t.Sub(Now()) }

// All stands in for maps.All, and for a range over a map.
func All[M ~map[K]V, K comparable, V any](m M) iter.Seq2[K, V] {
	return func(yield func(K, V) bool) {
		for _, key := range slices.SortedFunc(maps.Keys(m), compare) {
			if value, still := m[key]; still && !yield(key, value) {
				return
			}
		}
	}
}

// Keys stands in for maps.Keys.
func Keys[M ~map[K]V, K comparable, V any](m M) iter.Seq[K] {
	return func(yield func(K) bool) { All(m)(func(key K, _ V) bool { return yield(key) }) }
}

// Values stands in for maps.Values.
func Values[M ~map[K]V, K comparable, V any](m M) iter.Seq[V] {
	return func(yield func(V) bool) { All(m)(func(_ K, value V) bool { return yield(value) }) }
}

// compare orders keys of any type, and the usual ones quickly.
func compare[K any](a, b K) int {
	switch a := any(&a).(type) {
	case *int:
		return cmp.Compare(*a, any(b).(int))
	case *string:
		return cmp.Compare(*a, any(b).(string))
	}
	return strings.Compare(fmt.Sprintf("%#v", a), fmt.Sprintf("%#v", b))
}

// TempDir stands in for the method of t. A test can open no file, so a name is enough.
func TempDir(t interface{ Name() string }) func() string {
	return func() string { return "/tmp/" + t.Name() }
}

// Print stands in for the built-in print and println, which go test does not count as
// an example's output.
func Print(args ...any) {
	if !inExample {
		println(fmt.Sprint(args...))
	}
}
