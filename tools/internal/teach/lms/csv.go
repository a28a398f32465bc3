package lms

import (
	"io"
	"strings"

	"eightqueens/tools/internal/lazy"
)

var (
	formula  = lazy.Regexp(`^([\t\r]|[\s\pZ]*[=+\-@＝＋－＠])`)
	harmless = lazy.Regexp(`^(-|[+-]?\d+([.,]\d+)?)$`)
	// A spreadsheet that splits on semicolons or tabs sees our quotes in mid-cell,
	// where they mean nothing. So any of these can begin a cell there.
	laterFormula = lazy.Regexp(`([;\t\r\n])([ \pZ"]*[=+\-@＝＋－＠])`)
	needsQuotes  = lazy.Regexp(`^[\s\pZ]|[",;\t\r\n]`)
)

// Text returns s as a CSV cell that a spreadsheet will not run as a formula,
// whichever separator it expects: what could start one gains a leading apostrophe.
// Everything else is unchanged, including numbers and the lone "-" that Moodle
// writes for no date.
func Text(s string) string {
	if formula().MatchString(s) && !harmless().MatchString(s) {
		s = "'" + s
	}
	return laterFormula().ReplaceAllString(s, "$1'$2")
}

// WriteCSV writes rows with commas. Unlike encoding/csv, it also quotes a cell that
// holds a semicolon or a tab, as a spreadsheet may split on all three at once.
func WriteCSV(w io.Writer, rows [][]string) error {
	var text strings.Builder
	for _, cells := range rows {
		for i, cell := range cells {
			if i > 0 {
				text.WriteByte(',')
			}
			if needsQuotes().MatchString(cell) {
				cell = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
			}
			text.WriteString(cell)
		}
		text.WriteByte('\n')
	}
	_, err := io.WriteString(w, text.String())
	return err
}
