package wordbreak

import (
	"math/rand/v2"
	"slices"
	"strings"
)

//kata:rank 14

func checkShortMessages(*rand.Rand) {
	Count("a", []string{"a"})
	Count("a", []string{"b"})
	Count("ab", []string{"b", "a"})
	Count("gogo", []string{"go"})
	Count("cats", []string{"cat"})
	Count("aaa", []string{"a", "aa"})
	Count("aaa", []string{"aa"})
	Count("seats", []string{"seat", "sea", "ts"})
	Count("nowhere", []string{"no", "now", "here", "where"})
	Count("nowhere", []string{"nowhere", "no", "now", "here", "where"})
}

func checkEveryShortString(*rand.Rand) {
	lists := [][]string{
		{"ab", "a"},
		{"b", "ba", "aa", "ab"},
		{"a", "bab", "ab", "b", "bb"},
	}
	for _, s := range stringsUpTo(5) {
		for _, words := range lists {
			Count(s, words)
		}
	}
	// Every set of the shorter pieces of one string, and so every way for words to overlap.
	for _, words := range subsets("bc", "a", "abc", "d", "cd", "b", "bcd", "ab", "c") {
		Count("abcd", words)
	}
	// Every set of lengths, where any word fits anywhere.
	for _, words := range subsets("aaa", "a", "aaaaa", "aa", "aaaa") {
		for _, length := range []int{6, 7, 11} {
			Count(strings.Repeat("a", length), words)
		}
	}
}

func checkEdgeCases(*rand.Rand) {
	Count("z", nil)
	Count("abaabbbabaaab", stringsUpTo(3))
	Count("cat", []string{"cats"})
	Count("scat", []string{"cat"})
	Count("catxdog", []string{"dog", "cat"})
	Count("abcd", []string{"abc", "bcd"})
	Count("abcd", []string{"a", "abc", "ab", "cd"})
	Count("abcd", []string{"d", "bcd", "cd", "ab"})
	Count("strawberry", []string{"strawberry"})
	Count("strawberry", []string{"straw", "strawberry", "berry", "raw", "st"})
	Count("catsanddog", []string{"cat", "cats", "and", "sand", "dog"})
	Count("catsandog", []string{"cat", "cats", "and", "sand", "dog"})
	Count("pineapplepenapple", []string{"apple", "pen", "applepen", "pine", "pineapple"})
	Count(strings.Repeat("ha", 75), []string{"ha"})
	Count(strings.Repeat("ha", 74)+"h", []string{"ha"})
}

func checkLongerMessages(rng *rand.Rand) {
	for range 40 {
		words := stringsUpTo(3)
		rng.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
		words = words[:3+rng.IntN(len(words)-2)]
		s := ""
		for length := 6 + rng.IntN(8); len(s) < length; {
			s += words[rng.IntN(len(words))]
		}
		Count(s, words)
		Count(s+"b", words[1:])
	}
}

//kata:demands The search meets the same part of the string again and again. Remember the count for each part, also when it is 0.
func checkLongStrings(rng *rand.Rand) {
	run := func(piece string, least int) string {
		return strings.Repeat(piece, least+rng.IntN(5))
	}
	Count(run("a", 70), []string{"aa", "a"})
	Count(run("ab", 25), []string{"ab", "b", "aba", "a", "ba"})
	Count(run("a", 28)+"bb"+run("a", 28), []string{"aaa", "bb", "a", "ab", "aa"})

	// These have no way. The obstacle is in the middle, far from either end,
	// and each letter of it is in a word that occurs in the string.
	Count(run("a", 60)+"bcd"+run("a", 60), []string{"a", "cd", "aa", "bc"})
	Count(run("ab", 32)+"ccc"+run("ab", 32), []string{"ab", "cc", "b", "ba", "a"})

	// This count fits in an int, but a float64 loses its last digits.
	Count(strings.Repeat("a", 90), []string{"a", "aa"})
}

// stringsUpTo returns every string of 1 to length letters a and b.
func stringsUpTo(length int) []string {
	all := []string{""}
	for i := 0; len(all[i]) < length; i++ {
		all = append(all, all[i]+"a", all[i]+"b")
	}
	return all[1:]
}

// subsets returns every choice of the words.
func subsets(words ...string) [][]string {
	all := [][]string{nil}
	for _, word := range words {
		for _, some := range all {
			all = append(all, append(slices.Clone(some), word))
		}
	}
	return all
}
