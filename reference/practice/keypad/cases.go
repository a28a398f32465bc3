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

// Every number of three or four digits on two keys of three letters and one of four.
func checkRepeatedKeys(*rand.Rand) {
	var grow func(digits string)
	grow = func(digits string) {
		if len(digits) >= 3 {
			Words(digits)
		}
		if len(digits) < 4 {
			grow(digits + "2")
			grow(digits + "6")
			grow(digits + "9")
		}
	}
	grow("")
	for _, digits := range []string{"777", "343", "4664", "88888", "797979"} {
		Words(digits)
	}
}

// Every key in every place, and then numbers from the seed.
func checkLongerNumbers(rng *rand.Rand) {
	for first := range len(keys) {
		Words((keys + keys)[first : first+6])
	}
	for length := 3; length <= 6; length++ {
		for range 2 {
			digits := make([]byte, length)
			for i := range digits {
				digits[i] = keys[rng.IntN(len(keys))]
			}
			Words(string(digits))
		}
	}
}
