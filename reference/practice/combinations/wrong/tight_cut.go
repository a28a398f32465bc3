// Thinks that a team of seven cannot leave out the first member.
package combinations

import "slices"

const most = 7

func Choose(n, k int) [][]int {
	var teams [][]int
	var extend func(team []int, first int)
	extend = func(team []int, first int) {
		if len(team) == k {
			teams = append(teams, slices.Clone(team))
			return
		}
		for member := first; member <= n && (k < most || member <= len(team)+1); member++ {
			extend(append(team, member), member+1)
		}
	}
	extend(nil, 1)
	return teams
}
