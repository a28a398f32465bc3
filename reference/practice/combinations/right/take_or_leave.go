// A struct takes or leaves each member, and looks at the team's size only at the end.
package combinations

type club struct {
	n, k  int
	team  []int
	teams [][]int
}

func Choose(n, k int) [][]int {
	c := club{n: n, k: k}
	c.decide(1)
	return c.teams
}

func (c *club) decide(member int) {
	if member > c.n {
		if len(c.team) == c.k {
			c.teams = append(c.teams, append([]int(nil), c.team...))
		}
		return
	}
	c.decide(member + 1)
	c.team = append(c.team, member)
	c.decide(member + 1)
	c.team = c.team[:len(c.team)-1]
}
