package cryptarithm

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

//kata:rank 16

func checkSmallSums(*rand.Rand) {
	Solve([]string{"A"}, "A")
	Solve([]string{"A"}, "B")
	Solve([]string{"A", "A"}, "B")
	Solve([]string{"A", "B"}, "A")
	Solve([]string{"A", "B"}, "AB")
	Solve([]string{"A", "B"}, "CD")
	Solve([]string{"A", "A", "A"}, "BA")
	Solve([]string{"AB", "C"}, "D")
	Solve([]string{"I", "BB"}, "ILL")
	Solve([]string{"TO", "GO"}, "OUT")
}

// Every way to write letters into two addends and a sum of these lengths. Then
// every puzzle of up to five letters that comes of adding two numbers below 100.
func checkEveryShortSum(*rand.Rand) {
	for _, size := range [][3]int{{1, 1, 1}, {1, 1, 2}, {1, 2, 1}, {2, 1, 2}, {1, 2, 2}} {
		for _, text := range patterns("", 'A', size[0]+size[1]+size[2]) {
			end := size[0] + size[1]
			Solve([]string{text[:size[0]], text[size[0]:end]}, text[end:])
		}
	}
	seen := map[[3]string]bool{}
	for a := 10; a < 100; a++ {
		for b := range 100 {
			words, letters := inLetters(a, b, a+b)
			if letters <= 5 && !seen[words] {
				seen[words] = true
				Solve(words[:2], words[2])
			}
		}
	}
}

func checkZerosAndCarries(*rand.Rand) {
	Solve([]string{"Z", "Z"}, "Z")
	Solve([]string{"XY"}, "XY")
	Solve([]string{"XY"}, "YX")
	Solve([]string{"AB", "AB"}, "AB")
	Solve([]string{"AB", "B"}, "C") // only with 0 at the start of an addend
	Solve([]string{"B", "AB"}, "C")
	Solve([]string{"A", "B"}, "CDE")    // only with 0 at the start of the sum
	Solve([]string{"A", "A", "A"}, "A") // 5+5+5 ends in 5, but A must be 0
	Solve([]string{"BA", "BA", "BA"}, "A")
	Solve([]string{"AA", "AA", "AA"}, "BB")
	Solve([]string{"AB", "AB", "AB", "AB"}, "CA")
	Solve([]string{"A", "A", "A", "A", "A"}, "BA")
	Solve([]string{"ABC", "ABC", "ABC"}, "CCC")
	Solve([]string{"AAAAA", "B"}, "BCCCCC")
	Solve([]string{"ABCD", "ABCD", "ABCD", "ABCD"}, "DCBA") // a carry of 3
	Solve([]string{"AA", "AA", "AA", "AA", "AA"}, "BAC")    // a carry of 4
	Solve([]string{"AA", "BB", "CC"}, "ABC")
}

func checkWordPuzzles(*rand.Rand) {
	Solve([]string{"AS", "A"}, "MOM")
	Solve([]string{"NO", "NO", "TOO"}, "LATE")
	Solve([]string{"ODD", "ODD"}, "EVEN")
	Solve([]string{"TOO", "TOO"}, "TOP")
	Solve([]string{"ONE", "ONE"}, "TWO")
	Solve([]string{"TWO", "TWO"}, "FOUR")
	Solve([]string{"EAT", "THAT"}, "APPLE")
	Solve([]string{"CAT", "CAT"}, "TOES")
	Solve([]string{"ONE", "TWO"}, "TEN")
	Solve([]string{"SUN", "SEA"}, "SAND")
	// The low columns come out right in hundreds of ways that the high ones rule out.
	Solve([]string{"OIP", "PIO", "YW"}, "WPQO")
	Solve([]string{"YTRP", "TQWWQ", "T"}, "TYYYR")
}

// Sums that are the same for every seed, and then some that are not.
func checkRandomSums(rng *rand.Rand) {
	fixed := rand.New(rand.NewPCG(1, 2))
	for i := range 60 {
		words := trueSum(fixed, 4+i%2)
		Solve(words[:len(words)-1], words[len(words)-1])
	}
	for i := range 24 {
		words := trueSum(rng, 4+i%3)
		last := len(words) - 1
		Solve(words[:last], words[last])

		// With one letter of the sum changed, there is often no solution.
		if i%3 < 2 {
			sum, letters := []byte(words[last]), strings.Join(words, "")
			sum[rng.IntN(len(sum))] = letters[rng.IntN(len(letters))]
			Solve(words[:last], string(sum))
		}
	}
}

// patterns returns every way to make text so long, with new letters in order from fresh.
func patterns(text string, fresh rune, length int) []string {
	if len(text) == length {
		return []string{text}
	}
	var all []string
	for letter := 'A'; letter <= fresh; letter++ {
		all = append(all, patterns(text+string(letter), max(fresh, letter+1), length)...)
	}
	return all
}

// inLetters writes three numbers with a letter for each digit, from A on, and counts the letters.
func inLetters(numbers ...int) (words [3]string, letters int) {
	var digits []rune
	for i, number := range numbers {
		words[i] = strings.Map(func(digit rune) rune {
			if !slices.Contains(digits, digit) {
				digits = append(digits, digit)
			}
			return 'A' + rune(slices.Index(digits, digit))
		}, strconv.Itoa(number))
	}
	return words, len(digits)
}

// trueSum returns two or three addends and their sum, with so many different letters.
func trueSum(rng *rand.Rand, letters int) []string {
	for {
		var words []string
		total := 0
		for range 2 + rng.IntN(2) {
			number := 10 + rng.IntN([]int{90, 990, 9990}[rng.IntN(3)])
			words = append(words, strconv.Itoa(number))
			total += number
		}
		words = append(words, strconv.Itoa(total))
		text := strings.Join(words, "")
		if len(slices.Compact(slices.Sorted(slices.Values([]byte(text))))) != letters {
			continue
		}
		code := rng.Perm(26)
		for i, number := range words {
			words[i] = strings.Map(func(digit rune) rune { return 'A' + rune(code[digit-'0']) }, number)
		}
		return words
	}
}

func validSolve(addends []string, sum string, digits map[rune]int) error {
	words := append(slices.Clone(addends), sum)
	letters := strings.Join(words, "")
	owners := map[int]rune{}
	for _, letter := range letters {
		digit, ok := digits[letter]
		if !ok {
			return fmt.Errorf("%q has no digit", letter)
		}
		if digit < 0 || digit > 9 {
			return fmt.Errorf("%q is %d, which is not a digit from 0 to 9", letter, digit)
		}
		if owner, taken := owners[digit]; taken && owner != letter {
			return fmt.Errorf("%q and %q are both %d", owner, letter, digit)
		}
		owners[digit] = letter
	}
	for _, key := range slices.Sorted(maps.Keys(digits)) {
		if !strings.ContainsRune(letters, key) {
			return fmt.Errorf("%q is not a letter of the puzzle", key)
		}
	}

	var numbers []string
	total := 0
	for i, word := range words {
		if first := rune(word[0]); len(word) > 1 && digits[first] == 0 {
			return fmt.Errorf("%q is 0, and the word %s starts with it", first, word)
		}
		number := 0
		for _, letter := range word {
			number = 10*number + digits[letter]
		}
		if i < len(addends) {
			numbers = append(numbers, strconv.Itoa(number))
			total += number
		}
	}
	working := fmt.Sprintf("%s is %d", strings.Join(numbers, " + "), total)
	if len(addends) == 1 {
		working = fmt.Sprintf("%s is %d", addends[0], total)
	}
	for _, letter := range slices.Backward([]rune(sum)) {
		if digits[letter] != total%10 {
			return fmt.Errorf("%s, which needs %d where %s has %q, and %q is %d",
				working, total%10, sum, letter, letter, digits[letter])
		}
		total /= 10
	}
	if total > 0 {
		return fmt.Errorf("%s, which needs another digit before the %q of %s", working, sum[0], sum)
	}
	return nil
}
