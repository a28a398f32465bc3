// Asks whether X can win, and then whether X can draw. It begins with the middle move.
package game

func Value(board []string) int {
	for want := 1; want >= 0; want-- {
		if reaches(Start(board), want) {
			return want
		}
	}
	return -1
}

func reaches(p Position, want int) bool {
	moves := p.Moves()
	for i := range moves {
		if !reaches(moves[(i+len(moves)/2)%len(moves)], 1-want) {
			return true
		}
	}
	return len(moves) == 0 && p.Score() >= want
}
