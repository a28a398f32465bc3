package pentomino

import (
	"cmp"
	"slices"
	"strings"
)

// A Cell is a square of a board, or the way from one square to another.
type Cell struct{ Row, Col int }

// Shapes returns each different way to turn or flip a piece, such as 'L'. A shape is
// five cells in reading order. The first is {0, 0}, and the others are counted from it,
// so a Col may be negative. The slices are shared: do not change them.
func Shapes(piece rune) [][]Cell { return shapesOfPieces[piece] }

var shapesOfPieces = map[rune][][]Cell{
	'F': turnsOfDrawing(".## ##. .#."),
	'I': turnsOfDrawing("#####"),
	'L': turnsOfDrawing("#### #..."),
	'N': turnsOfDrawing("##.. .###"),
	'P': turnsOfDrawing("### ##."),
	'T': turnsOfDrawing("### .#. .#."),
	'U': turnsOfDrawing("#.# ###"),
	'V': turnsOfDrawing("#.. #.. ###"),
	'W': turnsOfDrawing("#.. ##. .##"),
	'X': turnsOfDrawing(".#. ### .#."),
	'Y': turnsOfDrawing("#### .#.."),
	'Z': turnsOfDrawing("##. .#. .##"),
}

// turnsOfDrawing returns the shapes of a piece whose rows have spaces between them.
func turnsOfDrawing(drawing string) (shapes [][]Cell) {
	var cells []Cell
	for r, row := range strings.Fields(drawing) {
		for c, square := range row {
			if square == '#' {
				cells = append(cells, Cell{r, c})
			}
		}
	}
	// Two different mirrors, used in turn, give all eight ways.
	for turn := range 8 {
		for i, cell := range cells {
			if turn%2 == 0 {
				cells[i] = Cell{cell.Col, cell.Row}
			} else {
				cells[i] = Cell{cell.Row, -cell.Col}
			}
		}
		shape := countedFromFirst(cells)
		if !slices.ContainsFunc(shapes, func(known []Cell) bool { return slices.Equal(known, shape) }) {
			shapes = append(shapes, shape)
		}
	}
	return shapes
}

func countedFromFirst(cells []Cell) []Cell {
	shape := slices.Clone(cells)
	slices.SortFunc(shape, func(a, b Cell) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
	first := shape[0]
	for i, cell := range shape {
		shape[i] = Cell{cell.Row - first.Row, cell.Col - first.Col}
	}
	return shape
}
