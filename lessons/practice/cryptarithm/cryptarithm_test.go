package cryptarithm_test

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	. "eightqueens/lessons/practice/cryptarithm"
)

func TestSmallSums(t *testing.T) {
	expectSolve(t, []string{"A"}, "A", true)
	expectSolve(t, []string{"A"}, "B", false)
	expectSolve(t, []string{"A", "A"}, "B", true)
	expectSolve(t, []string{"A", "B"}, "A", true)
	expectSolve(t, []string{"A", "B"}, "AB", false)
	expectSolve(t, []string{"A", "B"}, "CD", true)
	expectSolve(t, []string{"AB", "C"}, "D", false)
	expectSolve(t, []string{"I", "BB"}, "ILL", true)
	expectSolve(t, []string{"TO", "GO"}, "OUT", true)
	expectSolve(t, []string{"A", "A", "A"}, "BA", true)
}

func expectSolve(t *testing.T, addends []string, sum string, want2 bool) {
	t.Helper()
	call := func() string { return fmt.Sprintf("Solve(%q, %q)", addends, sum) }
	before := call()
	got, got2 := Solve(addends, sum)
	if call() != before {
		t.Fatalf("%s changed its input", before)
	}
	if got2 != want2 {
		t.Fatalf("%s returned %v, want %v", before, got2, want2)
	}
	if !got2 {
		return
	}
	if err := validSolve(addends, sum, got); err != nil {
		t.Fatalf("%s returned %v, but %v", before, got, err)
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
