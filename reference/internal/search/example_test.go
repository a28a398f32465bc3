package search_test

import (
	"fmt"

	"eightqueens/reference/internal/search"
)

// A test can work out for itself what a right search finds, and how large its tree is.
func Example() {
	fmt.Println(search.Solutions(4), search.Nodes(4, nil))
	fmt.Println(search.Children(4, []int{0}))
	// Output:
	// [[1 3 0 2] [2 0 3 1]] 17
	// [2 3]
}
