package listing_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"eightqueens/reference/internal/listing"
)

func TestEveryPatternOfRepeats(t *testing.T) {
	assert.ElementsMatch(t, [][]int{{1, 1, 1}, {1, 2, 1}, {1, 2, 2}, {1, 2, 3}}, listing.Repeats(3))
	assert.Len(t, listing.Repeats(7), 64)
}

func TestEveryArrangement(t *testing.T) {
	assert.ElementsMatch(t, [][]int{{1, 1, 1}, {1, 1, 2}, {1, 2, 1}, {1, 2, 2}, {1, 2, 3}}, listing.Arrangements(3))
	assert.Len(t, listing.Arrangements(5), 52)
}
