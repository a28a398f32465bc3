package maze

import (
	"math/rand/v2"
	"slices"
	"strings"
)

//kata:rank 9

func checkSmallMazes(*rand.Rand) {
	Paths([]string{"SE"})
	Paths([]string{"E.S"})
	Paths([]string{"S#E"})
	Paths([]string{"E", ".", "S"})
	Paths([]string{"S.", ".E"})
	Paths([]string{"S#", "#E"})
	Paths([]string{"S..", "..E"})
	Paths([]string{"S#.", ".#E"})
	Paths([]string{"S..", ".#.", "..E"})
	Paths([]string{"...", ".S.", "..E"})
}

func checkEveryStartAndExit(*rand.Rand) {
	for _, size := range [][2]int{{1, 4}, {4, 1}, {2, 3}, {3, 2}, {3, 3}, {3, 4}} {
		cells := size[0] * size[1]
		for start := range cells {
			for exit := range cells {
				if start != exit {
					plan := []byte(strings.Repeat(".", cells))
					plan[start], plan[exit] = 'S', 'E'
					Paths(fold(plan, size[1]))
				}
			}
		}
	}
}

// Every way to put walls on the floor of these plans.
func checkEveryPatternOfWalls(*rand.Rand) {
	for _, cells := range []string{"S.......E", "..E...S..", "E.S......", ".S.....E.", "....S..E.", "S...E...."} {
		plans := []string{cells}
		for i, cell := range cells {
			for _, plan := range plans {
				if cell == '.' {
					plans = append(plans, plan[:i]+"#"+plan[i+1:])
				}
			}
		}
		for _, plan := range plans {
			Paths(fold([]byte(plan), 3))
		}
	}
}

func checkLoopsAndDeadEnds(*rand.Rand) {
	// The only path first leads away from the exit.
	Paths([]string{".....", ".###.", ".#E#.", ".#...", "S####"})
	Paths([]string{"S#...", ".#.#.", ".#.#.", "...#E"})
	// A room that no path can use: behind the exit, behind the start, to one side.
	Paths([]string{"###...", "S.E...", "###..."})
	Paths([]string{"...###", "...S.E", "...###"})
	Paths([]string{"S...E", "##.##", ".....", "....."})
	// The exit or the start is walled in.
	Paths([]string{"S...", "....", "...#", "..#E"})
	Paths([]string{"S#..", "#...", "....", "...E"})
	// Loops in a row, and a loop inside a loop.
	Paths([]string{"S..###", ".#.###", "......", "###.#.", "###..E"})
	Paths([]string{"..S..", ".#.#.", ".....", ".#.#.", "..E.."})
	// No walls at all.
	Paths([]string{"S.....", ".....E"})
	Paths([]string{"....", ".SE.", "....", "...."})
	Paths([]string{"S...", "....", "....", "...E"})
	Paths([]string{"....E", ".....", ".....", "S...."})
}

func checkLargerMazes(rng *rand.Rand) {
	Paths([]string{"S....#", ".#.#.#", "......", "#.#.#.", "#....E", "######"})
	// Thousands of paths, and some that visit all 24 cells.
	Paths([]string{"S....E", "......", "......", "......"})
	Paths([]string{"...S##", "....##", "....##", "....##", "....##", "...E##"})
	for range 40 {
		rows, cols := 4+rng.IntN(3), 4+rng.IntN(3)
		open := min(rows*cols*4/5, 24)
		plan := []byte("SE" + strings.Repeat(".", open-2) + strings.Repeat("#", rows*cols-open))
		rng.Shuffle(len(plan), func(i, j int) { plan[i], plan[j] = plan[j], plan[i] })
		Paths(fold(plan, cols))
	}
}

// fold cuts the cells of a plan into rows.
func fold(plan []byte, cols int) []string {
	var grid []string
	for row := range slices.Chunk(plan, cols) {
		grid = append(grid, string(row))
	}
	return grid
}
