package problem

import (
	"math"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
)

type point struct{ X, Y float64 }

func TestFloatsThatAreEqual(t *testing.T) {
	type list = []float64
	for _, c := range []struct {
		name      string
		arg       any
		want, got any
		equal     bool
	}{
		{"seven digits", 3, 1.0 / 3, 0.33333334, true},
		{"six digits", 3, 1.0 / 3, 0.333333, false},
		{"either side of a rounding", 3, 1.2345675 - 1e-9, 1.2345675 + 1e-9, true},
		{"either side of a power of ten", 3, 1.0, 0.99999999, true},
		{"large numbers", 3, 1234567.0, 1234568.0, false},

		{"a small chance is not 0", 31, 4.66e-10, 0.0, false},
		{"0 is not a small chance", 31, 0.0, 4.66e-10, false},
		{"two small chances", 40, 9.1e-13, 1.8e-12, false},
		{"a large count makes no noise", math.MaxInt32, 4.66e-10, 0.0, false},
		{"nor does one large float", 2.1e9, 4.66e-10, 0.0, false},
		{"small inputs make small noise", list{1e-20, 3e-20}, 2e-20, 0.0, false},
		{"a product of chances", list{1e-5, 0.5, 1e-4}, 5e-10, 0.0, false},

		{"noise around 0", list{0.1, 0.2, -0.3}, 0.0, 5.6e-17, true},
		{"the solution's own noise", list{0.1, 0.2, -0.3}, 5.6e-17, -2.8e-17, true},
		{"noise with no float given", 12, 0.0, 1.2e-15, true},
		{"large terms that cancel", list{3e6 + 0.1, 0.2, -3e6 - 0.3}, 0.0, 4.66e-10, true},
		{"large terms that nearly cancel", list{1e9, 0.001, -1e9}, 0.001, 0.00100005, true},
		{"whole terms that cancel", []int{3000001, 3000002, 3000004}, 4.66e-10, 0.0, true},
		{"more than noise", list{1e9, 0.001, -1e9}, 0.001, 0.0, false},

		{"minus zero", 1, 0.0, math.Copysign(0, -1), true},
		{"not a number", 1, math.NaN(), math.NaN(), true},
		{"not a number for a number", 1, 1.0, math.NaN(), false},
		{"infinities", 1, math.Inf(1), math.Inf(-1), false},
		{"an infinite input", list{math.Inf(1), math.Inf(1), 1}, 1.0, 2.0, false},

		{"in a struct", 1, point{1, 0}, point{1, 1e-16}, true},
		{"in each other's place", 1, point{1, 2}, point{2, 1}, false},
		{"in a map", 1, map[string]float64{"a": 0.3}, map[string]float64{"a": 0.30000000000000004}, true},
		{"in any order", 1, list{0.3, 0.30000000000000004, 0}, list{-1e-17, 0.3, 0.3}, true},
		{"a small one beside a large", 1, list{1e9, 4.66e-10}, list{1e9, 0}, false},
		{"where none is wanted", 1, list{}, list{0}, false},
	} {
		snap := snapTo(c.want, c.arg)
		text := func(answer any) string { return asText(snap(reflect.ValueOf(answer)), 1) }
		assert.Equal(t, c.equal, text(c.want) == text(c.got), c.name)
	}
}

func TestListsThatAreEqual(t *testing.T) {
	for _, c := range []struct {
		name     string
		a, b     any
		anyOrder int
		equal    bool
	}{
		{"nil and empty", []int(nil), []int{}, 0, true},
		{"another order", []int{1, 2}, []int{2, 1}, 0, false},
		{"any order", []int{1, 2}, []int{2, 1}, 1, true},
		{"a repeat", []int{1, 2}, []int{2, 1, 1}, 1, false},
		{"the order inside", [][]int{{1, 2}}, [][]int{{2, 1}}, 1, false},
		{"any order inside", [][]int{{1, 2}}, [][]int{{2, 1}}, allLevels, true},
		{"an array keeps its order", [][2]int{{1, 2}}, [][2]int{{2, 1}}, allLevels, false},
		{"a comma in a string", []string{"a, b"}, []string{"a", "b"}, 0, false},
	} {
		assert.Equal(t, c.equal, asText(reflect.ValueOf(c.a), c.anyOrder) == asText(reflect.ValueOf(c.b), c.anyOrder), c.name)
	}
}

func TestTheVisibleTestFollowsPointers(t *testing.T) {
	type node struct {
		Values []int
		Next   *node
	}
	list := &node{[]int{1, 2}, &node{}}
	copied := deepCopy(list)
	list.Values[0] = 7
	list.Next.Next = list
	assert.Equal(t, "&{{1, 2}, &{{}, nil}}", linkedText(reflect.ValueOf(copied), 0))
	assert.Equal(t, "&{{7, 2}, &{{}, (round in a circle)}}", linkedText(reflect.ValueOf(deepCopy(list)), 0))
}
