// A team is kept without a copy, so a later append can write over it.
package combinations

func Choose(n, k int) [][]int {
	var teams [][]int
	var extend func(team []int, first int)
	extend = func(team []int, first int) {
		if len(team) == k {
			teams = append(teams, team)
			return
		}
		for member := first; member <= n; member++ {
			extend(append(team, member), member+1)
		}
	}
	extend(nil, 1)
	return teams
}
