package hidden

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"eightqueens/reference/internal/search"
)

// On a small board every path can be listed. So the tests know all that a probe
// can give, and how likely each value is, however the learner draws from rng.

// A formula turns a path into an estimate. choices holds the number of safe
// squares in each row that got a queen.
type formula func(n int, choices []float64) float64

// knuth adds up the running products, from the root's 1.
func knuth(_ int, choices []float64) float64 {
	nodes := 0.0
	for level := range len(choices) + 1 {
		nodes += product(choices[:level])
	}
	return nodes
}

func product(choices []float64) float64 {
	width := 1.0
	for _, c := range choices {
		width *= c
	}
	return width
}

// odds holds the chance of each value that a probe can give.
type odds map[float64]float64

func outcomes(n int, estimate formula) odds {
	o := odds{}
	var walk func(queens []int, choices []float64)
	walk = func(queens []int, choices []float64) {
		cols := search.Children(n, queens)
		if cols == nil {
			o[estimate(n, choices)] += 1 / product(choices)
		}
		for _, col := range cols {
			walk(append(queens, col), append(choices, float64(len(cols))))
		}
	}
	walk(nil, nil)
	return o
}

// risk is the most that right code can have of failing one comparison.
const risk = 1e-13

// margin returns how far the mean of so many probes may stray. By Bernstein's
// inequality, the chance that it strays further is below risk.
func (o odds) margin(probes float64) float64 {
	var mean, variance, furthest float64
	for _, value := range o.values() {
		mean += o[value] * value
	}
	for _, value := range o.values() {
		variance += o[value] * (value - mean) * (value - mean)
		furthest = max(furthest, math.Abs(value-mean))
	}
	share := math.Log(2/risk) / probes
	skew := furthest * share / 3
	return skew + math.Sqrt(skew*skew+2*variance*share)
}

// values is a sorted set of estimates.
type values []float64

func (o odds) values() values { return slices.Sorted(maps.Keys(o)) }

// has allows for rounding, even that of a float32.
func (v values) has(x float64) bool {
	return slices.ContainsFunc(v, func(value float64) bool { return math.Abs(value-x) <= value*1e-6 })
}

func (v values) with(x float64) values {
	return slices.Compact(slices.Sorted(slices.Values(append(v, x))))
}

// means returns all that the mean of so many of the values can be.
func (v values) means(count int) values {
	sums := values{0}
	for range count {
		var next values
		for _, sum := range sums {
			for _, value := range v {
				next = next.with(sum + value)
			}
		}
		sums = next
	}
	for i := range sums {
		sums[i] /= float64(count)
	}
	return sums
}

func (v values) nearest(x float64) float64 {
	return slices.MinFunc(v, func(a, b float64) int { return cmp.Compare(math.Abs(a-x), math.Abs(b-x)) })
}

// String returns the values as "13, 17 or 21".
func (v values) String() string {
	texts := make([]string, len(v))
	for i, value := range v {
		texts[i] = strconv.FormatFloat(value, 'g', 10, 64)
	}
	if last := len(v) - 1; last > 0 {
		return strings.Join(texts[:last], ", ") + " or " + texts[last]
	}
	return texts[0]
}
