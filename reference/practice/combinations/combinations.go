package combinations

import "slices"

// Choose returns every team of k different numbers from 1 to n, where 1 <= k <= n.
// Each team is in ascending order. The teams come in any order, each once.
//
//kata:unordered
func Choose(n, k int) [][]int {
	var teams [][]int
	var extend func(team []int, first int)
	extend = func(team []int, first int) {
		if len(team) == k {
			teams = append(teams, slices.Clone(team))
			return
		}
		for member := first; member <= n; member++ {
			extend(append(team, member), member+1)
		}
	}
	extend(nil, 1)
	return teams
}
