package palindromes

import "math/rand/v2"

//kata:rank 4

func checkShortWords(*rand.Rand) {
	for _, s := range []string{"a", "ab", "aa", "aab", "aba", "aaa", "noon", "test", "banana"} {
		Partitions(s)
	}
}

// Every word of a and b with up to seven letters that begins with a.
func checkEveryPattern(*rand.Rand) {
	var grow func(s string)
	grow = func(s string) {
		Partitions(s)
		if len(s) < 7 {
			grow(s + "a")
			grow(s + "b")
		}
	}
	grow("a")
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
