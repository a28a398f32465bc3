package game

// A Position is a board, as the player who is to move sees it. It has a bit for each square.
type Position struct{ Mine, Theirs uint16 }

// Start returns the position on a board of four rows, with X to move.
func Start(board []string) Position {
	var p Position
	for r, row := range board {
		for c, mark := range row {
			switch mark {
			case 'X':
				p.Mine |= 1 << (4*r + c)
			case 'O':
				p.Theirs |= 1 << (4*r + c)
			}
		}
	}
	return p
}

// Moves returns the position after each move, as the other player sees it. It returns
// none if the game is over.
func (p Position) Moves() []Position {
	if p.Score() != 0 {
		return nil
	}
	var after []Position
	for free := ^(p.Mine | p.Theirs); free != 0; free &= free - 1 {
		after = append(after, Position{Mine: p.Theirs, Theirs: p.Mine | free&-free})
	}
	return after
}

// Score returns how a game that is over has ended for the player who would be next:
// -1 if the other has four in a line, and 0 for a draw.
func (p Position) Score() int {
	const rising, falling = 0x1248, 0x8421
	m := p.Theirs
	rows := m & (m >> 1) & (m >> 2) & (m >> 3) & 0x1111
	columns := m & (m >> 4) & (m >> 8) & (m >> 12)
	if rows|columns != 0 || m&rising == rising || m&falling == falling {
		return -1
	}
	return 0
}
