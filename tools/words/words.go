package words

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Number returns n with commas between thousands.
func Number(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Count returns n and a noun that takes an s: "1 board", "2,113 boards".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Sentence returns an error as plain text, with a capital and a full stop.
func Sentence(err error) string {
	first, width := utf8.DecodeRuneInString(err.Error())
	return Plain(string(unicode.ToUpper(first)) + err.Error()[width:] + ".")
}

// Plain replaces whatever in text could steer a terminal or spoil a file:
// control characters other than newline and tab, and invalid UTF-8.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && (unicode.In(r, unicode.Cc, unicode.Bidi_Control) || r == 0xFFFE || r == 0xFFFF) {
			return utf8.RuneError
		}
		return r
	}, text)
}

// Clip returns text in at most so many characters, the last of which shows any cut.
func Clip(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return text
}

// Wrap puts margin before each line of text, and breaks lines to fit in 80
// columns. An indented line is a drawing or code, and stays whole.
func Wrap(text, margin string) string {
	const width = 79
	var b strings.Builder
	for line := range strings.SplitSeq(text, "\n") {
		for !strings.HasPrefix(line, " ") && len(margin)+len(line) > width {
			space := strings.LastIndex(line[:width-len(margin)+1], " ")
			if space < 0 {
				break
			}
			b.WriteString(margin + line[:space] + "\n")
			line = line[space+1:]
		}
		b.WriteString(strings.TrimRight(margin+line, " ") + "\n")
	}
	return b.String()
}
