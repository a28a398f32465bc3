// A member stays in the team after it has been tried.
package combinations

import "slices"

func Choose(n, k int) [][]int {
	var teams [][]int
	var extend func(team []int, first int)
	extend = func(team []int, first int) {
		if len(team) == k {
			teams = append(teams, slices.Clone(team))
			return
		}
		for member := first; member <= n; member++ {
			team = append(team, member)
			extend(team, member+1)
		}
	}
	extend(nil, 1)
	return teams
}
