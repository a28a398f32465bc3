// The search that the lesson starts from, made as quick as bitmasks can make it.
package pentomino

func Tilings(board []string, pieces string) int {
	bit := map[Cell]uint64{}
	for r, row := range board {
		for c := range row {
			if row[c] == '.' {
				bit[Cell{r, c}] = 1 << len(bit)
			}
		}
	}
	places := make([][]uint64, len(pieces))
	for p, piece := range pieces {
		for _, shape := range Shapes(piece) {
			for at := range bit {
				mask, fits := uint64(0), true
				for _, step := range shape {
					cell := bit[Cell{at.Row + step.Row, at.Col + step.Col}]
					mask |= cell
					fits = fits && cell != 0
				}
				if fits {
					places[p] = append(places[p], mask)
				}
			}
		}
	}
	return place(places, 0)
}

func place(places [][]uint64, covered uint64) (ways int) {
	if len(places) == 0 {
		return 1
	}
	for _, mask := range places[0] {
		if mask&covered == 0 {
			ways += place(places[1:], covered|mask)
		}
	}
	return ways
}
