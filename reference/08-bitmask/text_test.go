package bitmask_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"eightqueens/reference/08-bitmask"
	"eightqueens/reference/internal/page"
	"eightqueens/reference/internal/search"
)

func TestCountsArePublishedOnes(t *testing.T) {
	for i, want := range page.Solutions {
		assert.Equal(t, want, bitmask.Count(i+1, nil))
	}
}

// The hidden tests take the reference's word on a prefix, so a plainer search checks it.
func TestEveryPrefixOfSmallBoards(t *testing.T) {
	var try func(n int, prefix []int)
	try = func(n int, prefix []int) {
		assert.Equal(t, search.Beginning(n, prefix...), bitmask.Count(n, prefix), "Count(%d, %v)", n, prefix)
		for col := 0; col < n && len(prefix) < n; col++ {
			try(n, append(prefix, col))
		}
	}
	for n := 1; n <= 5; n++ {
		try(n, nil)
	}
}

func TestTextFigures(t *testing.T) {
	eight := page.Search(8)
	page.Shows(t, "test %v squares, and only %v of them", eight.Tests, eight.Placed)
	page.Shows(t, "turns %v times", eight.Placed)
	page.Shows(t, "Count(8, nil) // %v:", bitmask.Count(8, nil))
	for _, prefix := range [][]int{{0}, {0, 1}} {
		page.Shows(t, "Count(8, %#v) // %v:", prefix, bitmask.Count(8, prefix))
	}
}

func TestTextDrawsTheMasks(t *testing.T) {
	draw := func(mask uint, mark string) (row string) {
		for col := range 5 {
			row += map[uint]string{0: " .", 1: " " + mark}[mask>>col&1]
		}
		return row
	}
	var cols, falling, rising uint
	var lines [4]string
	for _, queen := range []uint{1 << 1, 1 << 3, 0} {
		lines[0] += draw(cols, "x")
		lines[1] += draw(falling, "x")
		lines[2] += draw(rising, "x")
		lines[3] += draw(^(cols | falling | rising), "o")
		cols, falling, rising = cols|queen, (falling|queen)<<1, (rising|queen)>>1
	}
	page.Shows(t, `columns %s \ diagonals %s / diagonals %s free %s`, lines[0], lines[1], lines[2], lines[3])
}
