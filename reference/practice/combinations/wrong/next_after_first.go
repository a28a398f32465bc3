// The inner call starts after this loop's first member, not after the chosen one.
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
			extend(append(team, member), first+1)
		}
	}
	extend(nil, 1)
	return teams
}
