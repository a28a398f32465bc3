package driver

import (
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAddress(t *testing.T) {
	var (
		total int
		array [3]int
		slice = make([]int, 3, 4)
		table = map[string]int{}
	)
	at := func(pointer any) uintptr { return reflect.ValueOf(pointer).Pointer() }
	for _, c := range []struct {
		name         string
		target, want any
		index        []any
	}{
		{name: "a variable", target: &total, want: &total},
		{name: "an element of a slice", target: slice, index: []any{2}, want: &slice[2]},
		{name: "the same through another slice", target: slice[1:], index: []any{int8(1)}, want: &slice[2]},
		{name: "an element behind a pointer", target: &array, index: []any{1}, want: &array[1]},
		{name: "a map, whatever the key", target: table, index: []any{"key"}, want: table},
		{name: "a copy of an array", target: array, index: []any{1}},
		{name: "a nil pointer to an array", target: (*[3]int)(nil), index: []any{1}},
		{name: "an index past the end", target: slice, index: []any{3}},
		{name: "a negative index", target: slice, index: []any{-1}},
		{name: "elements of no size", target: make([]struct{}, 3), index: []any{1}},
	} {
		var want uintptr
		if c.want != nil {
			want = at(c.want)
		}
		assert.Equal(t, want, address(reflect.ValueOf(c.target), c.index), c.name)
	}
}

const heldSite = 7

// hold begins a call in which another goroutine stands before a write to place.
func hold(t *testing.T, place uintptr) {
	writers[place] = heldSite
	t.Cleanup(func() {
		clear(writers)
		holds, race = 0, nil
	})
}

func TestUpdateSeesAWriteToAHeldPlace(t *testing.T) {
	counts := make([]int, 2)
	hold(t, reflect.ValueOf(&counts[1]).Pointer())

	Update(8, counts, 0)
	Update(8, counts, 0)
	assert.Nil(t, race, "one write after another is no race")
	Update(9, counts, 1)
	assert.Equal(t, []int{heldSite, 9}, race)
}

func TestUpdateKeepsTheFirstRace(t *testing.T) {
	first, second := new(int), new(int)
	hold(t, reflect.ValueOf(first).Pointer())
	hold(t, reflect.ValueOf(second).Pointer())
	Update(8, first)
	Update(9, second)
	assert.Equal(t, []int{heldSite, 8}, race)
}

func TestUpdateIgnoresAPlaceThatItCannotTell(t *testing.T) {
	hold(t, 0)
	Update(8, []int{}, 0)
	assert.Nil(t, race)
}

func TestUpdateHoldsOnlySoManyWrites(t *testing.T) {
	total := new(int)
	hold(t, reflect.ValueOf(total).Pointer())
	holds = maxHolds
	Update(8, total)
	assert.Nil(t, race)

	holds = maxHolds - 1
	Update(8, total)
	assert.NotNil(t, race)
}
