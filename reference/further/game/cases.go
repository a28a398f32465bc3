package game

import "math/rand/v2"

//kata:rank 6

func checkLastMoves(*rand.Rand) {
	Value([]string{"XXOO", "OOXX", "XXOO", "OOXX"})
	Value([]string{"XXOO", "OOXX", "XXOO", "OOX."})
	Value([]string{"XXX.", "OOXO", "XOOX", "OXOO"})
	Value([]string{"OOO.", "XXOX", "OXXO", "XO.X"})
	Value([]string{"OOO.", "XXOX", "OXXO", ".OOO"})
	Value([]string{"OOO.", "XXX.", "OXOO", "XOOX"})
	Value([]string{"XX..", "OOX.", "OXOX", "OOOX"})
	Value([]string{"OO..", "XXO.", "XOXO", "X.XO"})
}

// As many wins as draws and losses, though most boards are draws.
func checkEndgames(rng *rand.Rand) {
	for empty := 2; empty <= 8; empty++ {
		for _, want := range []int{-1, 0, 1} {
			for range 12 {
				Value(endgame(rng, empty, want))
			}
		}
	}
	// A memo goes wrong on these if it takes the result of a call that was cut short for a value.
	Value([]string{"OO..", "..O.", "XX.O", "O.O."})
	Value([]string{"O.O.", "X...", "OOOX", "O..."})
	Value([]string{"...O", ".XOX", "X.OO", "XX.."})
}

// Each has over 400 million positions below it. With alpha and beta, at most some two
// million are left, whether the moves are tried forward, backward, or from the corners.
//
//kata:weight 2
//kata:demands There are too many games to play them all. With alpha and beta, a search leaves a position as soon as one move shows that the opponent has no reason to allow it.
func checkTwelveEmptySquares(*rand.Rand) {
	Value([]string{".X..", "X.X.", ".X..", "...."})
	Value([]string{"O..O", ".O..", "..O.", "...."})
	Value([]string{"X..O", ".X..", "..O.", "...."})
}

// endgame returns a board with so many empty squares and no line. It has the wanted value
// if one turns up soon, and is not won in one move if it has room for more.
func endgame(rng *rand.Rand, empty, want int) []string {
	for try := 0; ; try++ {
		squares := []byte("................")
		for _, i := range rng.Perm(16)[empty:] {
			squares[i] = "XO"[rng.IntN(2)]
		}
		board := []string{string(squares[:4]), string(squares[4:8]), string(squares[8:12]), string(squares[12:])}
		p := Start(board)
		if p.Score() != 0 || (Position{p.Theirs, p.Mine}).Score() != 0 || empty > 3 && winsAtOnce(p) {
			continue
		}
		if try > 60 || value(p, -1, 1) == want {
			return board
		}
	}
}

func winsAtOnce(p Position) bool {
	for _, after := range p.Moves() {
		if after.Score() != 0 {
			return true
		}
	}
	return false
}
