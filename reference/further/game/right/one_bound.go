// Passes down only what the parent is sure of, and so misses the cuts from further up.
package game

func Value(board []string) int { return best(Start(board), 2) }

func best(p Position, enough int) int {
	moves := p.Moves()
	if moves == nil {
		return p.Score()
	}
	top := -2
	for i := 0; i < len(moves) && top < enough; i++ {
		top = max(top, -best(moves[i], -top))
	}
	return top
}
