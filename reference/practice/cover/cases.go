package cover

import (
	"math/bits"
	"math/rand/v2"
	"slices"
)

//kata:rank 17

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

// Every set of options over one, two and three items. Over four, every set of up to
// three options, and every set that lacks up to two.
func checkEverySmallPuzzle(*rand.Rand) {
	for items := 1; items <= 3; items++ {
		all := everyOption(items)
		for set := range 1 << len(all) {
			Count(items, pick(all, set))
		}
	}
	all := everyOption(4)
	for set := range 1 << len(all) {
		if size := bits.OnesCount(uint(set)); size <= 3 || size >= len(all)-2 {
			Count(4, pick(all, set))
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
	Count(8, [][]int{{5}, {3}, {7}, {1}, {0}, {2}, {6}, {4}})
	// Many choices differ only in the last items.
	Count(12, [][]int{{1}, {1, 8}, {0, 7}, {3, 7}, {3, 5}, {0, 9}, {2, 9}, {4}, {4, 11}, {0}, {1, 6}, {3}, {0, 10}, {2, 10}, {5}, {2}, {1, 6, 8}})
	Count(12, [][]int{{1, 6}, {2, 6, 9}, {3, 10}, {6, 8}, {2, 8}, {4, 9}, {3, 10, 11}, {0, 7}, {6}, {5, 11}, {0}, {5, 6}})
	// Each item is in many options, and there are many covers.
	Count(6, slices.DeleteFunc(everyOption(6), func(option []int) bool { return len(option) != 2 }))
	Count(5, slices.DeleteFunc(everyOption(5), func(option []int) bool { return len(option) > 2 }))
}

// The items are the squares of a board, and the options are the places for a domino:
// all of them, and all but each one.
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
		Count(squares, options)
		for gone := range options {
			Count(squares, slices.Concat(options[gone+1:], options[:gone]))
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

// pick returns the options whose bits are 1 in set.
func pick(options [][]int, set int) [][]int {
	var picked [][]int
	for _, i := range members(set) {
		picked = append(picked, options[i])
	}
	return picked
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
