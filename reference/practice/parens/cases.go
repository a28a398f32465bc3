package parens

import "math/rand/v2"

//kata:rank 1

func checkFewPairs(*rand.Rand) {
	for pairs := 1; pairs <= 3; pairs++ {
		Balanced(pairs)
	}
}

// Four pairs are the fewest with two nests side by side: (())(()).
func checkNestsSideBySide(*rand.Rand) {
	Balanced(4)
	Balanced(5)
	Balanced(4) // a second time, which must not depend on the first
}

func checkManyPairs(*rand.Rand) {
	for pairs := 6; pairs <= 8; pairs++ {
		Balanced(pairs)
	}
}
