package wordsearch

import (
	"math/rand/v2"
	"slices"
	"strings"
)

//kata:rank 8

func checkSmallGrids(*rand.Rand) {
	Exists([]string{"a"}, "a")
	Exists([]string{"a"}, "b")
	Exists([]string{"no"}, "on")
	Exists([]string{"n", "o"}, "on")
	for _, word := range []string{"cat", "cot", "set", "seat", "seats", "axes"} {
		Exists([]string{"cat", "xes"}, word)
	}
}

// Every word of one or two letters, on a grid whose letters all differ.
func checkEveryStep(*rand.Rand) {
	const letters = "abcdefghi"
	grid := []string{"abc", "def", "ghi"}
	for _, first := range letters {
		Exists(grid, string(first))
		for _, second := range letters {
			Exists(grid, string(first)+string(second))
		}
	}
}

func checkNoCellTwice(*rand.Rand) {
	Exists([]string{"a"}, "aa")
	Exists([]string{"aaaaa"}, "aaaaa")
	Exists([]string{"a", "a", "a", "a", "a"}, "aaaaaa")
	Exists([]string{"aaa", "aaa", "aaa"}, "aaaaaaaaa")
	Exists([]string{"aaa", "aaa", "aaa"}, "aaaaaaaaaa")
	Exists([]string{"aaa", "aaa", "aab"}, "aaaaaaaba")
	Exists([]string{"aaa", "aaa", "aab"}, "aaaaaabaa")
	for _, grid := range views([]string{"abe", "dcf"}) {
		for _, word := range []string{"aba", "abcda", "abcdab", "dabefc", "dabefcb"} {
			Exists(grid, word)
		}
	}
	// Words as long as the grid has cells, with one odd letter. It is in every cell, and
	// in every place of the word.
	for _, size := range [][2]int{{2, 3}, {3, 2}, {3, 3}, {2, 5}, {5, 2}} {
		blank := strings.Repeat("a", size[0]*size[1])
		for cell := range blank {
			for place := range blank {
				Exists(fold(with(blank, cell, 'b'), size[1]), with(blank, place, 'b'))
			}
		}
	}
}

// Each grid has a false trail over cells that the true one needs. Whatever the
// order of the steps, the false trail comes first in some view.
func checkFalseTrails(*rand.Rand) {
	for _, c := range []struct {
		grid []string
		word string
	}{
		{[]string{"aab"}, "aab"},
		{[]string{"baaa"}, "aaab"},
		{[]string{"sab", "aax"}, "saaab"},
		{[]string{"sab", "aax"}, "saab"},
		{[]string{"sab", "abx"}, "sabab"},
		{[]string{"sax", "abx", "cxx"}, "sabac"},
		{[]string{"aaaa", "aaaa", "aaaa"}, "aaaaab"},
		{[]string{"saa", "aaa", "aab"}, "saaaaaaab"},
		{[]string{"saa", "aab", "aaa"}, "saaaaaaab"},
		// Many false trails pass through a cell of the true one, at the same letter.
		{[]string{"acaaa", "acaac", "abaaa", "bcaaa", "aaaaa"}, "aaaacaaaab"},
		{[]string{"aabcc", "caaaa", "acaba", "aacaa", "abaca"}, "aacaaabaab"},
		{[]string{"aaaac", "abaaa", "aaaac", "baaaa", "cacca"}, "caaaaabaac"},
	} {
		for _, grid := range views(c.grid) {
			Exists(grid, c.word)
		}
	}
	// Every trail through all of a small grid, with two odd letters anywhere along it.
	const blank = "aaaaaa"
	for _, cols := range []int{2, 3} {
		for _, trail := range trails(nil, len(blank), cols) {
			for c := range trail {
				for b := range c {
					cells := with(with(blank, trail[b], 'b'), trail[c], 'c')
					Exists(fold(cells, cols), with(with(blank, b, 'b'), c, 'c'))
				}
			}
		}
	}
}

func checkLargerGrids(rng *rand.Rand) {
	for range 40 {
		letters := []string{"ab", "abc", "aeinrstz"}[rng.IntN(3)]
		grid := make([]string, 3+rng.IntN(3))
		cols := 3 + rng.IntN(3)
		for row := range grid {
			for range cols {
				grid[row] += string(letters[rng.IntN(len(letters))])
			}
		}
		word := wander(rng, grid, 6+rng.IntN(5))
		Exists(grid, string(word))
		word[rng.IntN(len(word))] = letters[rng.IntN(len(letters))]
		word[len(word)-1] = letters[rng.IntN(len(letters))]
		Exists(grid, string(word))
	}
}

// views returns the grid turned and mirrored in all eight ways.
func views(grid []string) [][]string {
	var all [][]string
	for range 4 {
		mirrored := make([]string, len(grid[0]))
		turned := make([]string, len(grid[0]))
		for _, line := range grid {
			for col, letter := range line {
				mirrored[col] += string(letter)
				turned[col] = string(letter) + turned[col]
			}
		}
		all = append(all, grid, mirrored)
		grid = turned
	}
	return all
}

// wander returns the letters along a random path of at most so many cells.
func wander(rng *rand.Rand, grid []string, length int) []byte {
	var word []byte
	used := map[[2]int]bool{}
	open := [][2]int{{rng.IntN(len(grid)), rng.IntN(len(grid[0]))}}
	for len(word) < length && len(open) > 0 {
		cell := open[rng.IntN(len(open))]
		row, col := cell[0], cell[1]
		word, used[cell], open = append(word, grid[row][col]), true, nil
		for _, next := range [][2]int{{row - 1, col}, {row + 1, col}, {row, col - 1}, {row, col + 1}} {
			if min(next[0], next[1]) >= 0 && next[0] < len(grid) && next[1] < len(grid[0]) && !used[next] {
				open = append(open, next)
			}
		}
	}
	return word
}

// trails returns every way to go on from trail through all the cells of a grid. The
// cells are numbered row by row.
func trails(trail []int, cells, cols int) [][]int {
	if len(trail) == cells {
		return [][]int{trail}
	}
	var all [][]int
	for cell := range cells {
		if trail == nil || touch(trail[len(trail)-1], cell, cols) && !slices.Contains(trail, cell) {
			all = append(all, trails(append(slices.Clone(trail), cell), cells, cols)...)
		}
	}
	return all
}

func touch(a, b, cols int) bool {
	down, across := a/cols-b/cols, a%cols-b%cols
	return down*down+across*across == 1
}

// with returns text with another letter at index i.
func with(text string, i int, letter rune) string { return text[:i] + string(letter) + text[i+1:] }

// fold cuts the cells into rows.
func fold(cells string, cols int) []string {
	var grid []string
	for row := range slices.Chunk([]byte(cells), cols) {
		grid = append(grid, string(row))
	}
	return grid
}
