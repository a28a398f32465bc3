package addresses

import (
	"math/rand/v2"
	"strconv"
	"strings"
)

//kata:rank 6

func checkFewAddresses(*rand.Rand) {
	for _, digits := range []string{
		"123", "1234", "0000", "12345", "10010", "101023", "19216801", "25525511135",
	} {
		Restore(digits)
	}
}

// Every string of up to eight zeros and ones. Eight digits have the most addresses.
func checkZerosInEveryPlace(*rand.Rand) {
	var grow func(digits string)
	grow = func(digits string) {
		Restore(digits)
		if len(digits) < 8 {
			grow(digits + "0")
			grow(digits + "1")
		}
	}
	grow("0")
	grow("1")
}

// A part that is just right or just wrong, in each of the four places, and then
// every number up to 299.
func checkLimitsOfEachPart(*rand.Rand) {
	for _, part := range strings.Fields("0 9 00 09 10 99 000 025 100 199 249 250 255 256 260 300 999 1000") {
		for before := range 4 {
			Restore(strings.Repeat("255", before) + part + strings.Repeat("255", 3-before))
		}
	}
	for part := range 300 {
		Restore(strings.Repeat("255", part%4) + strconv.Itoa(part) + strings.Repeat("255", 3-part%4))
	}
}

// Strings of every length, and then addresses with parts of every length in every place.
func checkEveryLength(*rand.Rand) {
	for length := 1; length <= 14; length++ {
		for _, digit := range []string{"0", "2", "3"} {
			Restore(strings.Repeat(digit, length))
		}
	}
	parts := []string{"0", "7", "26", "130"}
	for i := range 4 * 4 * 4 * 4 {
		Restore(parts[i/64] + parts[i/16%4] + parts[i/4%4] + parts[i%4])
	}
}

func checkRandomAddresses(rng *rand.Rand) {
	limits := []int{10, 100, 256, 300}
	for range 60 {
		digits := ""
		for range 4 {
			digits += strconv.Itoa(rng.IntN(limits[rng.IntN(len(limits))]))
		}
		Restore(digits)
	}
}
