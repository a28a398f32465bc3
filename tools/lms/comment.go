package lms

import (
	"fmt"
	"hash/crc32"
	"html"
	"strings"

	"eightqueens/tools/internal/lazy"
)

// Moodle keeps one comment for each student, as HTML, and an upload replaces it. So the
// upload carries what the worksheet had, and the kit's part is set off by two marks.
// The second holds a checksum: a part that someone has edited is theirs, and stays.

var (
	ownComment = lazy.Regexp(`(?s)(?:<p>)?\[kata\](.*?)\[/kata (\w+)\](?:</p>)?`)
	markup     = lazy.Regexp(`<[^>]*>|&#?\w+;|[^\pL\pN]`)
)

// addComment returns cell with text in the place of the kit's earlier comment.
func addComment(cell, text string) string {
	cell = ownComment().ReplaceAllStringFunc(cell, func(part string) string {
		if m := ownComment().FindStringSubmatch(part); m[2] == checksum(m[1]) {
			return ""
		}
		return part
	})
	text = strings.NewReplacer("\n", "<br>", "\t", "    ").Replace(html.EscapeString(strings.TrimSpace(text)))
	text = laterFormula().ReplaceAllString(text, "$1<wbr>$2")
	return fmt.Sprintf("%s<p>[kata]</p><pre>%s</pre><p>[/kata %s]</p>", cell, text, checksum(text))
}

// checksum sums the letters and digits, which are what an editor of HTML leaves alone.
func checksum(text string) string {
	return fmt.Sprintf("%04x", uint16(crc32.ChecksumIEEE([]byte(markup().ReplaceAllString(text, "")))))
}
