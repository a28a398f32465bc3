package game

// Value returns how the game ends for X, who moves next, if both play as well as
// they can: 1 for a win, 0 for a draw and -1 for a loss.
func Value(board []string) int { return value(Start(board), -1, 1) }

// value returns the value of p for the player who is to move, if that lies between alpha
// and beta. Otherwise it returns the nearer of the two.
func value(p Position, alpha, beta int) int {
	moves := p.Moves()
	if len(moves) == 0 {
		return min(max(p.Score(), alpha), beta)
	}
	for _, after := range moves {
		alpha = max(alpha, -value(after, -beta, -alpha))
		if alpha >= beta {
			break
		}
	}
	return alpha
}
