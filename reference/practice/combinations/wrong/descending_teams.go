// It chooses from n downward, and leaves each team in descending order.
package combinations

import "slices"

func Choose(n, k int) [][]int {
	var teams [][]int
	var extend func(team []int, last int)
	extend = func(team []int, last int) {
		if len(team) == k {
			teams = append(teams, slices.Clone(team))
			return
		}
		for member := last; member >= 1; member-- {
			extend(append(team, member), member-1)
		}
	}
	extend(nil, n)
	return teams
}
