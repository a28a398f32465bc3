package lms

import (
	"fmt"
	"hash/crc32"
	"html"
	"slices"
	"strings"

	"eightqueens/tools/internal/lazy"
)

// Moodle keeps one comment for each student, as HTML, and an upload replaces it. The
// worksheet has only a copy without links, images or paragraphs, so a teacher's comment
// can never be sent back. The kit therefore writes only over comments of its own. It knows
// them by two marks, of which the second has a checksum of what lies between.

const openingMark = "[kata]"

var (
	closingMark = lazy.Regexp(`\[/kata (\w+)\]`)
	tag         = lazy.Regexp(`<[^>]*>`)
	// unsummed matches what Moodle may change: entities, however often they are escaped,
	// and all else that is no letter or digit.
	unsummed = lazy.Regexp(`&(amp;)*#?\w+;|[^\pL\pN]`)
)

// commentHTML returns the kit's comment for a text.
func commentHTML(text string) string {
	text = strings.TrimSpace(text)
	body := strings.NewReplacer("\n", "<br>", "\t", "    ").Replace(html.EscapeString(text))
	body = laterFormula().ReplaceAllString(body, "$1<wbr>$2")
	return fmt.Sprintf("<p>%s</p><pre>%s</pre><p>[/kata %s]</p>", openingMark, body, checksum(text))
}

// isOwnComment reports whether a cell, as text or as HTML, holds nothing but the kit's comments.
func isOwnComment(cell string) bool {
	return isOwnText(cell) || strings.Contains(cell, openingMark) && isOwnText(tag().ReplaceAllString(cell, ""))
}

func isOwnText(text string) bool {
	text, opened := strings.CutPrefix(strings.TrimSpace(text), openingMark)
	if !opened {
		return text == ""
	}
	// From the last, as a student's output may look like a mark.
	for _, m := range slices.Backward(closingMark().FindAllStringSubmatchIndex(text, -1)) {
		body, sum, rest := text[:m[0]], text[m[2]:m[3]], text[m[1]:]
		if sum == checksum(body) {
			return isOwnText(rest)
		}
	}
	return false
}

func checksum(text string) string {
	return fmt.Sprintf("%04x", uint16(crc32.ChecksumIEEE([]byte(unsummed().ReplaceAllString(text, "")))))
}
