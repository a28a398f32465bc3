package counter

import (
	"errors"
	"math/big"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
)

// The counter is one per process, so these tests do not run in parallel.

func start(p Plan) { Start(p, func([]byte) bool { return true }, new(int64), nil) }

type node struct {
	n    int
	next *node
}

func TestHowValuesAreWritten(t *testing.T) {
	start(Plan{Bytes: true})
	ring := &node{n: 1}
	ring.next = &node{2, ring}
	for want, value := range map[string]any{
		`["a" "\n"]`:                        []string{"a", "\n"},
		`["#." [0 1]]`:                      [][]byte{[]byte("#."), {0, 1}},
		"65":                                int32(65),
		"0.1":                               0.1,
		"map[9:true 10:false]":              map[int]bool{10: false, 9: true},
		"{n:1 next:{n:2 next:(as before)}}": ring,
		"[no nil]":                          []error{errors.New("no"), nil},
		"7":                                 big.NewInt(7),
		"nil":                               nil,
	} {
		assert.Equal(t, want, format(reflect.ValueOf(value)))
	}
}

func TestAValueIsHashedWholeThoughItsTextIsCut(t *testing.T) {
	start(Plan{Room: 1})
	a := valueOf([]int{1, 2, 3})
	b := valueOf([]int{1, 3, 2})
	assert.Equal(t, []string{"1"}, a.Parts)
	assert.NotEqual(t, a.Sum, b.Sum)
	assert.Equal(t, a.AnyOrder, b.AnyOrder)
	assert.NotEqual(t, a.AnyOrder, valueOf([]int{1, 2, 2}).AnyOrder)
}

func TestComparingStopsAtItsLimit(t *testing.T) {
	start(Plan{})
	for i := range 3 * maxStates {
		_ = Comparing && Add(0, i/2) && Compare(0)
	}
	assert.Equal(t, 2*maxStates-1, report.Compared)
	assert.Equal(t, maxStates-1, report.Repeats)
	assert.Nil(t, states)
}
