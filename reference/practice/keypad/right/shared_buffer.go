// A struct holds one buffer, and each letter is written over the one before.
package keypad

var keys = [...]string{2: "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"}

type speller struct {
	digits string
	word   []byte
	words  []string
}

func Words(digits string) []string {
	s := speller{digits: digits, word: make([]byte, len(digits))}
	s.fill(0)
	return s.words
}

func (s *speller) fill(place int) {
	if place == len(s.word) {
		s.words = append(s.words, string(s.word))
		return
	}
	for _, letter := range []byte(keys[s.digits[place]-'0']) {
		s.word[place] = letter
		s.fill(place + 1)
	}
}
