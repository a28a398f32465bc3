package problem

import (
	"math"
	"reflect"
	"slices"
)

// snapTo returns a function that gives each float in an answer the value of one in want,
// if the two agree to seven digits or differ only by the noise of a call with these args.
func snapTo(want any, args ...any) func(reflect.Value) reflect.Value {
	noise := roundingNoise(args)
	near := func(x, mark float64) bool {
		seventhDigit := math.Pow(10, math.Floor(math.Log10(math.Abs(mark)))-6)
		return math.Abs(x-mark) <= max(seventhDigit/2, noise)
	}
	var wanted []float64
	mapNumbers(reflect.ValueOf(want), func(n reflect.Value) reflect.Value {
		if n.CanFloat() && !math.IsNaN(n.Float()) && !math.IsInf(n.Float(), 0) {
			wanted = append(wanted, n.Float())
		}
		return n
	})
	slices.Sort(wanted)
	marks := slices.Clone(wanted) // wanted floats that are near each other share one
	for i := 1; i < len(marks); i++ {
		if near(marks[i], marks[i-1]) {
			marks[i] = marks[i-1]
		}
	}
	snap := func(n reflect.Value) reflect.Value {
		if !n.CanFloat() || wanted == nil {
			return n
		}
		x := n.Float()
		i, _ := slices.BinarySearch(wanted, x)
		if i == len(wanted) || i > 0 && x-wanted[i-1] < wanted[i]-x {
			i--
		}
		if near(x, wanted[i]) {
			return reflect.ValueOf(marks[i]).Convert(n.Type())
		}
		return n
	}
	return func(answer reflect.Value) reflect.Value { return mapNumbers(answer, snap) }
}

// roundingNoise returns how far from 0 a sum of the numbers in args may end, if they cancel.
// The largest cannot cancel more than the others add up to. A lone whole number is taken
// for a count, and not for a term.
func roundingNoise(args []any) float64 {
	var largest, others float64
	note := func(n reflect.Value) reflect.Value {
		size := math.Abs(n.Convert(reflect.TypeFor[float64]()).Float())
		if size <= math.MaxFloat64 {
			others += min(size, largest)
			largest = max(size, largest)
		}
		return n
	}
	for _, arg := range args {
		if v := reflect.ValueOf(arg); !v.CanInt() && !v.CanUint() {
			mapNumbers(v, note)
		}
	}
	if largest == 0 {
		largest = 1
	}
	return 1e-13 * max(others, min(largest, 1))
}

// mapNumbers returns a copy of v in which each number has gone through change.
func mapNumbers(v reflect.Value, change func(reflect.Value) reflect.Value) reflect.Value {
	if v.CanFloat() || v.CanInt() || v.CanUint() {
		return change(v)
	}
	switch v.Kind() {
	case reflect.Slice, reflect.Array:
		list := reflect.New(v.Type()).Elem()
		if v.Kind() == reflect.Slice {
			list = reflect.MakeSlice(v.Type(), v.Len(), v.Len())
		}
		for i := range v.Len() {
			list.Index(i).Set(mapNumbers(v.Index(i), change))
		}
		return list
	case reflect.Map:
		table := reflect.MakeMap(v.Type())
		for key, value := range v.Seq2() {
			table.SetMapIndex(mapNumbers(key, change), mapNumbers(value, change))
		}
		return table
	case reflect.Struct:
		record := reflect.New(v.Type()).Elem()
		for i := range v.NumField() {
			record.Field(i).Set(mapNumbers(v.Field(i), change))
		}
		return record
	}
	return v
}
