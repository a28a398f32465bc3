package keypad

import "math/rand/v2"

//kata:rank 2

const keys = "23456789"

func checkShortNumbers(*rand.Rand) {
	for _, digits := range []string{"2", "7", "23", "32", "55", "89", "228"} {
		Words(digits)
	}
}

func checkEveryKeyAndPair(*rand.Rand) {
	for _, first := range keys {
		Words(string(first))
		for _, second := range keys {
			Words(string(first) + string(second))
		}
	}
}

func checkRepeatedKeys(*rand.Rand) {
	for _, digits := range []string{"222", "777", "343", "4664", "9292", "88888", "797979"} {
		Words(digits)
	}
}

func checkLongerNumbers(rng *rand.Rand) {
	for length := 3; length <= 6; length++ {
		for range 4 {
			digits := make([]byte, length)
			for i := range digits {
				digits[i] = keys[rng.IntN(len(keys))]
			}
			Words(string(digits))
		}
	}
}
