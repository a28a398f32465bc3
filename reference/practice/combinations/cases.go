package combinations

import "math/rand/v2"

//kata:rank 3

func checkSmallClubs(*rand.Rand) {
	Choose(1, 1)
	Choose(3, 1)
	Choose(3, 2)
	Choose(3, 3)
	Choose(4, 2)
	Choose(5, 3)
	Choose(5, 4)
}

func checkEveryTeamSize(*rand.Rand) {
	for n := 2; n <= 7; n++ {
		for k := 1; k <= n; k++ {
			Choose(n, k)
		}
	}
}

func checkLargestClub(*rand.Rand) {
	for k := 1; k <= 4; k++ {
		Choose(16, k)
	}
}

// The teams stay small, so that a search which meets each in every order finishes.
func checkLargerClubs(rng *rand.Rand) {
	Choose(8, 6)
	Choose(9, 5)
	Choose(10, 5)
	for n := 11; n <= 15; n++ {
		Choose(n, 2+rng.IntN(3))
	}
}
