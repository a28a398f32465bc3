// The search that the lesson starts from.
package game

func Value(board []string) int { return value(Start(board)) }

func value(p Position) int {
	moves := p.Moves()
	if len(moves) == 0 {
		return p.Score()
	}
	best := -1
	for _, after := range moves {
		best = max(best, -value(after))
	}
	return best
}
