// Results are returned upward: the teams without member n, and then those with it.
package combinations

func Choose(n, k int) [][]int {
	if k == 0 {
		return [][]int{nil}
	}
	if k > n {
		return nil
	}
	teams := Choose(n-1, k)
	for _, team := range Choose(n-1, k-1) {
		teams = append(teams, append(team, n))
	}
	return teams
}
