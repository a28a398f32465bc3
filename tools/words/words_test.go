package words_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"eightqueens/tools/words"
)

func TestNumber(t *testing.T) {
	for n, want := range map[int]string{0: "0", 999: "999", 1000: "1,000", -100: "-100", -123456: "-123,456", 16777216: "16,777,216"} {
		assert.Equal(t, want, words.Number(n))
	}
}

func TestPlain(t *testing.T) {
	assert.Equal(t, "\uFFFD[2J\uFFFD\uFFFD\uFFFDé\t\n", words.Plain("\x1b[2J\r\xff\u202eé\t\n"))
}

func TestWrapBreaksProseButNotDrawings(t *testing.T) {
	long := strings.Repeat("word ", 19) + "word"
	assert.Equal(t, "  "+long[:74]+"\n  "+long[75:]+"\n\n   "+long+"\n", words.Wrap(long+"\n\n "+long, "  "))
}
