package search

import "eightqueens/tools/judge"

// Run is s as a replay.Call runs it.
func (s Solver) Run(t *judge.T, n int) (count int, boards [][]int) {
	answer := s(t, n)
	return answer.Count, answer.Boards
}
