package listing_test

import (
	"fmt"

	"eightqueens/reference/12-permutations"
	"eightqueens/reference/internal/listing"
)

func ExamplePuzzle_Fault() {
	puzzle := listing.Puzzle{
		Noun: "ordering",
		Want: func(c listing.Case) [][]int { return permutations.Permutations(c.Items) },
		Flaw: func(c listing.Case, answer []int) string { return listing.Overuse(c.Items, answer) },
	}
	fmt.Println(puzzle.Fault(listing.Case{Items: []int{1, 2}}, [][]int{{1, 2}}))
	// Output:
	// returned 1 ordering, want 2. It missed [2 1].
	//
	//     got      want
	//     [1 2]    [1 2]
	//              [2 1]
}
