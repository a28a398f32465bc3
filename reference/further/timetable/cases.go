package timetable

import (
	"fmt"
	"math/rand/v2"
	"slices"
)

//kata:rank 4

func checkFewExams(*rand.Rand) {
	Schedule([][]int{{3}}, nil)
	Schedule([][]int{{1}, {1}}, nil)
	Schedule([][]int{{1}, {1}}, [][2]int{{0, 1}})
	Schedule([][]int{{1, 2}, {1}}, [][2]int{{0, 1}})
	Schedule([][]int{{2}, {2, 5}}, [][2]int{{1, 0}})
	Schedule([][]int{{1, 2}, {1, 2}, {1, 2}}, [][2]int{{0, 1}, {1, 2}, {0, 2}})
	Schedule([][]int{{1, 2}, {1, 3}, {1, 3}}, [][2]int{{0, 1}, {0, 2}, {1, 2}})
	Schedule([][]int{{1, 2, 3}, {1, 2}, {2, 3}, {1, 2}}, [][2]int{{0, 1}, {0, 3}, {1, 2}, {1, 3}})
}

// About half of these have a timetable, and many need a guess to be taken back.
func checkWrongGuesses(rng *rand.Rand) {
	// Three exams need all of their slots, so the fourth must take its other one.
	everyPair := [][2]int{{0, 1}, {0, 2}, {0, 3}, {1, 2}, {1, 3}, {2, 3}}
	for range 30 {
		Schedule(shuffled(rng, [][]int{{1, 2, 3}, {1, 2, 4}, {1, 2, 4}, {1, 2, 4}}, everyPair))
	}
	// A search loses a slot here if it strikes from the list that an earlier call is looping over.
	Schedule([][]int{{9, 19, 13}, {9, 13, 11, 4}, {9, 11, 13}, {19, 4, 9, 11}, {4, 11, 9}, {9, 11, 4}, {13, 9, 11}, {19, 4, 11}}, [][2]int{
		{0, 6}, {4, 0}, {1, 6}, {7, 6}, {6, 3}, {1, 7}, {2, 0}, {7, 3}, {7, 5}, {0, 5}, {0, 3}, {2, 5},
		{1, 5}, {6, 5}, {1, 0}, {2, 6}, {4, 3}, {7, 4}, {4, 5}, {7, 0}, {2, 4}, {3, 5}, {7, 2},
	})
	for i := range 500 {
		Schedule(randomExams(rng, 3+i%8, 2, 3+i/8%2))
	}
	for i := range 150 {
		Schedule(randomExams(rng, 8+i%3, 3, 4+i%2))
	}
}

// randomExams returns n exams that share a few slots. Each has so many of those, or one more.
func randomExams(rng *rand.Rand, n, each, shared int) ([][]int, [][2]int) {
	names := rng.Perm(20)[:shared]
	slots := make([][]int, n)
	var clashes [][2]int
	for exam := range slots {
		for _, name := range rng.Perm(shared)[:each+rng.IntN(5)/4] {
			slots[exam] = append(slots[exam], 1+names[name])
		}
		for other := range exam {
			if rng.IntN(n) < shared+each-1 {
				clashes = append(clashes, [2]int{other, exam})
			}
		}
	}
	return shuffled(rng, slots, clashes)
}

//kata:weight 2
//kata:demands In a fixed order, a wrong guess here shows only dozens of exams later. A search that always takes the exam with the fewest slots left has hardly to guess.
func checkFiftyExams(rng *rand.Rand) {
	for i := range 4 {
		slots, clashes := chain(rng, i == 0)
		Schedule(shuffled(rng, slots, clashes))
	}
}

// chain returns 50 exams, of which each has just one slot left once those before it have
// theirs. The first three force exam 2 into slot 1, after one guess at most. So a search
// that takes the tightest exam goes straight through, however it breaks ties. If the
// chain is spoilt, its last exam has no slot left.
func chain(rng *rand.Rand, spoilt bool) (slots [][]int, clashes [][2]int) {
	const n, most = 50, 5
	slots = [][]int{{19, 20}, {19, 20}, {1, 20}}
	clashes = [][2]int{{0, 1}, {0, 2}, {1, 2}}
	holders := [][]int{{2}} // for each slot from 1 up, the exams that are forced into it
	for exam := 3; exam < n; exam++ {
		if len(holders) <= most {
			holders = append(holders, nil)
		}
		own := rng.Perm(len(holders))
		if newest := len(holders) - 1; holders[newest] == nil {
			own[slices.Index(own, newest)] = own[0]
			own[0] = newest
		}
		own = own[:min(most, len(own))]
		slots = append(slots, nil)
		for i, slot := range own {
			slots[exam] = append(slots[exam], 1+slot)
			if i > 0 || spoilt && exam == n-1 {
				latest := holders[slot][max(0, len(holders[slot])-2):]
				clashes = append(clashes, [2]int{latest[rng.IntN(len(latest))], exam})
			}
		}
		holders[own[0]] = append(holders[own[0]], exam)
	}
	return slots, clashes
}

// shuffled returns the same puzzle with its exams, slots and clashes in no order.
func shuffled(rng *rand.Rand, slots [][]int, clashes [][2]int) ([][]int, [][2]int) {
	number := rng.Perm(len(slots))
	mixed := make([][]int, len(slots))
	for exam, own := range slots {
		for _, i := range rng.Perm(len(own)) {
			mixed[number[exam]] = append(mixed[number[exam]], own[i])
		}
	}
	var pairs [][2]int
	for _, i := range rng.Perm(len(clashes)) {
		pairs = append(pairs, [2]int{number[clashes[i][0]], number[clashes[i][1]]})
	}
	return mixed, pairs
}

func validSchedule(slots [][]int, clashes [][2]int, chosen []int) error {
	if len(chosen) != len(slots) {
		return fmt.Errorf("its length is %d, and the number of exams is %d", len(chosen), len(slots))
	}
	for exam, slot := range chosen {
		if !slices.Contains(slots[exam], slot) {
			return fmt.Errorf("exam %d cannot have slot %d", exam, slot)
		}
	}
	for _, clash := range clashes {
		if a, b := clash[0], clash[1]; chosen[a] == chosen[b] {
			return fmt.Errorf("exams %d and %d clash, and both have slot %d", a, b, chosen[a])
		}
	}
	return nil
}
