package hidden

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"eightqueens/reference/internal/listing"
)

// The reference is held against every rising list that the validator accepts,
// so each of the two checks the other.
func TestValidatorAcceptsJustTheSubsets(t *testing.T) {
	lists := slices.Concat(listing.Lists(4, 3, false), listing.Lists(4, 3, true))
	for _, items := range lists {
		for target := 1; target <= sum(items)+1; target++ {
			c := of(target, items...)
			accepted := slices.DeleteFunc(slices.Clone(lists), func(list []int) bool { return !slices.IsSorted(list) || puzzle.Flaw(c, list) != "" })
			assert.ElementsMatch(t, accepted, puzzle.Want(c), "%v", c)
		}
	}
}

func TestAnyOrderWillDo(t *testing.T) {
	assert.Empty(t, puzzle.Fault(of(7, 1, 3, 4, 6), [][]int{{4, 3}, {6, 1}}))
}
