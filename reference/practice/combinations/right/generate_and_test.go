// It writes every list of k numbers, and keeps those that ascend.
package combinations

import "slices"

func Choose(n, k int) [][]int {
	var teams [][]int
	team := make([]int, k)
	var fill func(place int)
	fill = func(place int) {
		if place == k {
			if ascends(team) {
				teams = append(teams, slices.Clone(team))
			}
			return
		}
		for member := 1; member <= n; member++ {
			team[place] = member
			fill(place + 1)
		}
	}
	fill(0)
	return teams
}

func ascends(team []int) bool {
	for i := 1; i < len(team); i++ {
		if team[i-1] >= team[i] {
			return false
		}
	}
	return true
}
