// Remembers the result of a call that was cut short as if it were the value.
package game

func Value(board []string) int {
	known := map[Position]int{}
	var value func(p Position, alpha, beta int) int
	value = func(p Position, alpha, beta int) int {
		if v, ok := known[p]; ok {
			return v
		}
		moves := p.Moves()
		if len(moves) == 0 {
			return p.Score()
		}
		for i := 0; i < len(moves) && alpha < beta; i++ {
			alpha = max(alpha, -value(moves[i], -beta, -alpha))
		}
		known[p] = alpha
		return alpha
	}
	return value(Start(board), -1, 1)
}
