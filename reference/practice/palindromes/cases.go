package palindromes

import "math/rand/v2"

//kata:rank 5

func checkShortWords(*rand.Rand) {
	for _, s := range []string{"a", "ab", "aa", "aab", "aba", "aaa", "noon", "test", "banana"} {
		Partitions(s)
	}
}

// Every pattern of equal and different letters up to six, and of two letters up to nine.
func checkEveryPattern(*rand.Rand) {
	var grow func(s string, fresh rune) // fresh is the first letter that s lacks
	grow = func(s string, fresh rune) {
		Partitions(s)
		for letter := 'a'; letter <= fresh; letter++ {
			next := max(fresh, letter+1)
			if len(s) < 6 || len(s) < 9 && next <= 'c' {
				grow(s+string(letter), next)
			}
		}
	}
	grow("a", 'b')
}

// A long palindrome, and then the same with each letter spoilt in turn.
func checkNearPalindromes(*rand.Rand) {
	for _, s := range []string{"abcdefedcba", "uvwxyzzyxwvu"} {
		Partitions(s)
		for i := range len(s) {
			Partitions(s[:i] + "m" + s[i+1:])
		}
	}
}

func checkLongerWords(rng *rand.Rand) {
	for _, s := range []string{"mississippi", "abcdefghijkl", "abababababab", "zzzzzzzzzzzz"} {
		Partitions(s)
	}
	for range 24 {
		alphabet := rng.Perm(26)[:2+rng.IntN(2)]
		s := make([]byte, 8+rng.IntN(5))
		for i := range s {
			s[i] = 'a' + byte(alphabet[rng.IntN(len(alphabet))])
		}
		Partitions(string(s))
	}
}
