// It builds each team in every order, and a set drops the repeats.
package combinations

import (
	"fmt"
	"slices"
)

func Choose(n, k int) [][]int {
	var teams [][]int
	seen := map[string]bool{}
	var extend func(team []int)
	extend = func(team []int) {
		if len(team) == k {
			slices.Sort(team)
			if key := fmt.Sprint(team); !seen[key] {
				seen[key] = true
				teams = append(teams, team)
			}
			return
		}
		for member := 1; member <= n; member++ {
			if !slices.Contains(team, member) {
				extend(append(slices.Clone(team), member))
			}
		}
	}
	extend(nil)
	return teams
}
