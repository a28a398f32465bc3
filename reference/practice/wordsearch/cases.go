package wordsearch

import "math/rand/v2"

//kata:rank 7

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
	} {
		for _, grid := range views(c.grid) {
			Exists(grid, c.word)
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
