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
func checkLargerClubs(*rand.Rand) {
	largestTeam := map[int]int{8: 7, 9: 6, 10: 5, 11: 5, 12: 4, 13: 4, 14: 4, 15: 4}
	for n := 8; n <= 15; n++ {
		for k := 1; k <= largestTeam[n]; k++ {
			Choose(n, k)
		}
	}
}
