package estimate_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"eightqueens/reference/11-estimate"
	"eightqueens/reference/internal/page"
	"eightqueens/reference/internal/search"
)

func nodes(n int) (total int) {
	for _, level := range estimate.Profile(n) {
		total += level
	}
	return total
}

func TestTreeSizes(t *testing.T) {
	for i, want := range []int{2, 3, 6, 17, 54, 153, 552, 2057, 8394, 35539, 166926, 856189} {
		assert.Equal(t, want, nodes(i+1))
	}
}

func TestTextFigures(t *testing.T) {
	for _, n := range []int{4, 8} {
		page.Shows(t, "n = %v: %s", n, strings.Trim(fmt.Sprint(estimate.Profile(n)), "[]"))
	}
	page.Shows(t, "%v nodes for four queens, and %v for eight: the %v queens", nodes(4), nodes(8), page.Search(8).Placed)
	page.Shows(t, "Twelve queens have %v.", nodes(12))

	thirty := estimate.Estimate(30, 100_000, rand.New(rand.NewPCG(1, 2)))
	page.Shows(t, "about 5e22 nodes")
	assert.InEpsilon(t, 5e22, thirty, 0.15)
	assert.Greater(t, thirty/1e9/(365*24*60*60), 1e6, "years")
}

// along returns what the probe that ends at queens gives, and its table.
func along(n int, queens []int) (sum int, table string) {
	width, working := 1, "1"
	for level := range len(queens) + 1 {
		choices := len(search.Children(n, queens[:level]))
		table += fmt.Sprintln(queens[:level], choices, working)
		sum += width
		width, working = width*choices, fmt.Sprintf("%d × %d = %d", width, choices, width*choices)
	}
	return sum, table
}

func TestTextProbes(t *testing.T) {
	sum, table := along(4, []int{0, 3, 1})
	page.Shows(t, "%s", table)
	page.Shows(t, "+ 8 = %v.", sum)
	short, _ := along(4, []int{0, 2})
	solved, _ := along(4, []int{1, 3, 0, 2})
	page.Shows(t, "They give %v and %v.", short, solved)
	page.Shows(t, "the mean is exactly %v.", (2*solved+short+sum)/4)

	least, most := nodes(8), 0
	search.Walk(8, nil, func(queens []int) {
		if search.Children(8, queens) == nil {
			sum, _ := along(8, queens)
			least, most = min(least, sum), max(most, sum)
		}
	})
	page.Shows(t, "from %v to %v.", least, most)
}
