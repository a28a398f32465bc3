package hidden

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"eightqueens/reference/internal/listing"
)

// The reference is held against every list of the right length that the
// validator accepts, so each of the two checks the other.
func TestValidatorAcceptsJustTheOrderings(t *testing.T) {
	lists := slices.Concat(listing.Lists(4, 3, false), listing.Lists(4, 3, true))
	for _, c := range cases(lists...) {
		accepted := slices.DeleteFunc(slices.Clone(lists), func(list []int) bool { return puzzle.Flaw(c, list) != "" })
		assert.ElementsMatch(t, accepted, puzzle.Want(c), "%v", c.Items)
	}
}

func TestOrderingsAreCounted(t *testing.T) {
	for _, c := range cases(listing.Repeats(6)...) {
		assert.Len(t, puzzle.Want(c), countOrderings(c.Items), "%v", c.Items)
	}
}
