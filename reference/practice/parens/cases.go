package parens

import "math/rand/v2"

//kata:rank 1

func checkFewPairs(*rand.Rand) {
	for pairs := 1; pairs <= 3; pairs++ {
		Balanced(pairs)
	}
}

func checkMorePairs(*rand.Rand) {
	for pairs := 4; pairs <= 9; pairs++ {
		Balanced(pairs)
	}
}
