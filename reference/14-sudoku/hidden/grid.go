package hidden

import (
	"fmt"
)

// A grid is a sudoku, in which 0 is an empty cell.
type grid [9][9]int

// A cell is a place in a grid, from 0 to 80 in reading order.
type cell int

const cells cell = 81

func (c cell) row() int { return int(c) / 9 }
func (c cell) col() int { return int(c) % 9 }

func (c cell) String() string { return fmt.Sprintf("(%d,%d)", c.row(), c.col()) }

// A unit is a kind of group in which no digit may stand twice.
type unit int

const (
	rows unit = iota
	columns
	boxes
	noUnit
)

func (u unit) String() string { return [...]string{"row", "column", "box"}[u] }

// groups returns the number of the cell's row, column and box.
func (c cell) groups() [noUnit]int { return [...]int{c.row(), c.col(), c.row()/3*3 + c.col()/3} }

func (g *grid) at(c cell) int { return g[c.row()][c.col()] }

func (g grid) with(c cell, digit int) grid {
	g[c.row()][c.col()] = digit
	return g
}

// mapped returns the grid that has digit(c) in each cell.
func mapped(digit func(c cell) int) (g grid) {
	for c := range cells {
		g[c.row()][c.col()] = digit(c)
	}
	return g
}

// without empties some cells.
func (g grid) without(empty func(c cell) bool) grid {
	for c := range cells {
		if empty(c) {
			g = g.with(c, 0)
		}
	}
	return g
}

func (g grid) transposed() grid { return mapped(func(c cell) int { return g[c.col()][c.row()] }) }
func (g grid) upsideDown() grid { return mapped(func(c cell) int { return g.at(cells - 1 - c) }) }

// mirrored exchanges 1 with 9, 2 with 8, and so on.
func (g grid) mirrored() grid { return mapped(func(c cell) int { return (10 - g.at(c)) % 10 }) }

// holding returns the cells that hold a digit, or the empty ones for 0.
func (g grid) holding(digit int) (list []cell) {
	for c := range cells {
		if g.at(c) == digit {
			list = append(list, c)
		}
	}
	return list
}

// twins returns two cells of one row, column or box that hold the same digit, or nil.
func (g grid) twins(u unit) []cell {
	var seen [9][10]cell // where each group has each digit, plus 1, or 0 if nowhere
	for c := range cells {
		if digit := g.at(c); digit >= 1 && digit <= 9 {
			after := &seen[c.groups()[u]][digit]
			if *after != 0 {
				return []cell{*after - 1, c}
			}
			*after = c + 1
		}
	}
	return nil
}

// A flaw is a broken rule, and the cells that show it. The zero flaw is none.
type flaw struct {
	text  string
	cells []cell
}

func (g grid) clash() flaw {
	for u := range noUnit {
		if pair := g.twins(u); pair != nil {
			return flaw{fmt.Sprintf("%v and %v share a %v, and both hold %d", pair[0], pair[1], u, g.at(pair[0])), pair}
		}
	}
	return flaw{}
}

// flawIn returns the reason that answer is not a solution of g.
func (g grid) flawIn(answer grid) flaw {
	for c := range cells {
		switch given, digit := g.at(c), answer.at(c); {
		case given != 0 && digit != given:
			return flaw{fmt.Sprintf("the given %d at %v has become %d", given, c, digit), []cell{c}}
		case digit == 0:
			return flaw{fmt.Sprintf("%v is still empty", c), []cell{c}}
		case digit < 1 || digit > 9:
			return flaw{fmt.Sprintf("%v holds %d", c, digit), []cell{c}}
		}
	}
	return answer.clash()
}
