package cover

import (
	"math/rand/v2"
	"slices"
)

//kata:rank 16

func checkFewOptions(*rand.Rand) {
	Count(1, [][]int{{0}})
	Count(2, [][]int{{0}})
	Count(2, [][]int{{1}, {0}})
	Count(2, [][]int{{0}, {1}, {1, 0}})
	Count(3, [][]int{{0, 1}, {1, 2}})
	Count(3, [][]int{{0, 1}, {2}, {0}, {1, 2}})
	Count(3, [][]int{{0, 1}, {0}, {2, 1}})
	Count(4, [][]int{{0, 1}, {2, 3}, {0, 2}, {3, 1}, {0, 3}, {2, 1}})
	Count(7, [][]int{{2, 4}, {0, 3, 6}, {1, 2, 5}, {0, 3, 5}, {1, 6}, {3, 4, 6}})
}

// Every set of options over one, two and three items.
func checkEverySmallPuzzle(*rand.Rand) {
	for items := 1; items <= 3; items++ {
		all := everyOption(items)
		for set := range 1 << len(all) {
			var options [][]int
			for _, i := range members(set) {
				options = append(options, all[i])
			}
			Count(items, options)
		}
	}
}

func checkEdgeCases(*rand.Rand) {
	Count(12, nil)
	Count(12, [][]int{{11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0}})
	Count(12, [][]int{{0, 1, 2, 3, 4, 5}, {6, 7, 8, 9, 10}})
	Count(12, [][]int{{0, 1, 2, 3, 4, 5}, {6, 7, 8, 9, 10}, {11}, {11, 10}, {9, 8, 7, 6}})
	Count(4, [][]int{{0, 1}, {1, 2}, {2, 0}, {3}})
	Count(4, [][]int{{0, 1, 2}, {0, 1}, {3, 2}})
	Count(5, [][]int{{0, 4}, {1, 2, 4}, {1, 2, 3}, {3}, {0}})
	Count(5, [][]int{{0, 3}, {1, 3, 4}, {1, 2}, {2, 4}, {1}, {4}})
	Count(6, [][]int{{5}, {3}, {1}, {0}, {2}, {4}})
	Count(4, everyOption(4))
}

// The items are the squares of a board, and the options are the places for a domino.
func checkDominoes(rng *rand.Rand) {
	for _, board := range [][2]int{{1, 2}, {2, 2}, {2, 3}, {3, 3}, {2, 4}, {1, 12}, {2, 5}, {2, 6}, {3, 4}} {
		squares, cols := board[0]*board[1], board[1]
		var options [][]int
		for square := range squares {
			if (square+1)%cols != 0 {
				options = append(options, []int{square, square + 1})
			}
			if square+cols < squares {
				options = append(options, []int{square + cols, square})
			}
		}
		shuffle(rng, options)
		Count(squares, options)
	}
}

func checkLargerPuzzles(rng *rand.Rand) {
	for range 30 {
		items := 6 + rng.IntN(7)
		var sets []int
		for len(sets) < 14 {
			// Cut the shuffled items into pieces, which make one cover. Few pieces are
			// single items, so that a search that tries every order finishes too.
			for rest := rng.Perm(items); len(rest) > 0; {
				size, set := min(2+rng.IntN(2), len(rest)), 0
				for _, item := range rest[:size] {
					set |= 1 << item
				}
				if !slices.Contains(sets, set) {
					sets = append(sets, set)
				}
				rest = rest[size:]
			}
		}
		var options [][]int
		for _, set := range sets[:14] {
			option := members(set)
			shuffle(rng, option)
			options = append(options, option)
		}
		shuffle(rng, options)
		Count(items, options)
		Count(items, options[:11])
	}
}

// everyOption returns every set of one or more of the items.
func everyOption(items int) [][]int {
	var options [][]int
	for set := 1; set < 1<<items; set++ {
		options = append(options, members(set))
	}
	return options
}

// members returns the places of the bits that are 1 in set.
func members(set int) []int {
	var list []int
	for i := 0; set>>i > 0; i++ {
		if set>>i&1 == 1 {
			list = append(list, i)
		}
	}
	return list
}

func shuffle[T any](rng *rand.Rand, list []T) {
	rng.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}
