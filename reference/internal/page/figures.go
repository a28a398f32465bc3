package page

import (
	safety "eightqueens/reference/01-safety"
	"eightqueens/reference/internal/search"
)

// What others have counted, from n = 1.
var (
	Solutions = []int{1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712} // OEIS A000170
	Distinct  = []int{1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787}              // OEIS A002562
)

// Comparisons counts the pairs of queens that the recursive search of size n compares.
func Comparisons(n int) (pairs int) {
	search.Walk(n, nil, func(queens []int) {
		for col := 0; col < n && len(queens) < n; col++ {
			for r, c := range queens {
				pairs++
				if safety.Attacks(r, c, len(queens), col) {
					break
				}
			}
		}
	})
	return pairs
}
