package pentomino

import (
	"math/rand/v2"
	"slices"
	"strings"
)

//kata:rank 5

const letters = "FILNPTUVWXYZ"

func checkFewPieces(*rand.Rand) {
	Tilings([]string{"....."}, "I")
	Tilings([]string{"....."}, "L")
	Tilings([]string{"#.#", "...", "#.#"}, "X")
	Tilings([]string{"...#", "##.."}, "N")
	Tilings([]string{"#.", "#.", "#.", ".."}, "L")
	Tilings([]string{".....", "....."}, "IL")
	Tilings([]string{"...#", "....", "...#"}, "UX")
	Tilings([]string{".....", ".....", "....."}, "PUV")
	Tilings([]string{".....", ".....", "....."}, "LNV")
}

// Each piece, in each of its shapes, and against the next piece too.
func checkEveryShape(*rand.Rand) {
	for i, piece := range letters {
		for _, shape := range Shapes(piece) {
			Tilings(boardOf(shape), string(piece))
		}
		Tilings(boardOf(Shapes(piece)[0]), string(letters[(i+1)%len(letters)]))
	}
}

func checkSmallBoards(rng *rand.Rand) {
	Tilings(slices.Repeat([]string{"....."}, 4), "LPUY")
	Tilings(slices.Repeat([]string{"...."}, 5), "VYLP")
	Tilings([]string{".....", "#####", "..###", "...##"}, "PI")
	for i := range 40 {
		pieces := mixed(rng, letters)[:2+i%3]
		board := boardOf(heap(rng, pieces))
		Tilings(board, pieces)
		Tilings(board, mixed(rng, letters)[:len(pieces)])
	}
}

// Piece by piece, each of these takes about a thousand million tries at best. The
// item with the fewest options needs some 2,000 calls, and the first free cell 20,000.
//
//kata:weight 2
//kata:demands Piece by piece, the search goes on long after some cell can no longer be covered. A search that branches on the options of one cell sees that at once.
func checkElevenPieces(rng *rand.Rand) {
	Tilings([]string{"..#.....", "......#.", ".#...###", "..#.....", "........", "........", "...#....", ".....#.."}, mixed(rng, "FILNPTVWXYZ"))
	Tilings([]string{".#......", ".##.....", "....#...", ".###....", "........", "........", ".#..#...", "........"}, mixed(rng, "FILNPTUVWXZ"))
	Tilings([]string{"..#.....", "...#.#..", "....#...", "....#...", "........", "........", ".#.#.#..", "...#...."}, mixed(rng, "FLNPTUVWXYZ"))
}

func mixed(rng *rand.Rand, pieces string) (text string) {
	for _, i := range rng.Perm(len(pieces)) {
		text += pieces[i : i+1]
	}
	return text
}

// heap returns the cells of some pieces that lie close together.
func heap(rng *rand.Rand, pieces string) (cells []Cell) {
	for _, piece := range pieces {
		shapes := Shapes(piece)
		for try := 0; ; try++ {
			reach := 1 + try/20
			at := Cell{rng.IntN(2*reach) - reach, rng.IntN(2*reach) - reach}
			var placed []Cell
			for _, step := range shapes[rng.IntN(len(shapes))] {
				placed = append(placed, Cell{at.Row + step.Row, at.Col + step.Col})
			}
			if !slices.ContainsFunc(placed, func(c Cell) bool { return slices.Contains(cells, c) }) {
				cells = append(cells, placed...)
				break
			}
		}
	}
	return cells
}

// boardOf returns the smallest board on which just these cells are to be covered.
func boardOf(cells []Cell) (board []string) {
	first, last := cells[0], cells[0]
	for _, c := range cells {
		first = Cell{min(first.Row, c.Row), min(first.Col, c.Col)}
		last = Cell{max(last.Row, c.Row), max(last.Col, c.Col)}
	}
	for r := first.Row; r <= last.Row; r++ {
		row := []byte(strings.Repeat("#", last.Col-first.Col+1))
		for _, c := range cells {
			if c.Row == r {
				row[c.Col-first.Col] = '.'
			}
		}
		board = append(board, string(row))
	}
	return board
}
