package mend

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/rogpeppe/go-internal/diff"

	"eightqueens/tools/internal/source"
	"eightqueens/tools/words"
)

// unified returns the diff from a file to its mended text. It fits the file as it
// was written, if that is in UTF-8.
func unified(f source.File, written, mended []byte) string {
	if lines(written) != nil && len(lines(written)) == len(lines(f.Data)) && utf8.Valid(written) {
		f.Data, mended = written, restyle(lines(mended), lines(f.Data), lines(written))
	}
	_, text, _ := strings.Cut(string(diff.Diff("a/"+f.Name, f.Data, "b/"+f.Name, mended)), "\n") // without the line "diff a b"
	return text
}

// restyle puts back in mended what kata took out of a file when it read it, such
// as carriage returns.
func restyle(mended, read, written []string) (text []byte) {
	forms := map[string][]string{}
	for i, line := range read {
		forms[line] = append(forms[line], written[i])
	}
	for _, line := range mended {
		if known := forms[line]; len(known) > 0 {
			line, forms[line] = known[0], known[1:]
		} else if strings.HasSuffix(written[0], "\r\n") {
			line = strings.Replace(line, "\n", "\r\n", 1)
		}
		text = append(text, line...)
	}
	return text
}

func lines(text []byte) (list []string) {
	for line := range strings.Lines(string(text)) {
		list = append(list, line)
	}
	return list
}

// excerpt returns the lines that a diff takes out and puts in, with one line
// around each, and without the indent that they share.
func excerpt(unified string) (text string) {
	lines := strings.Split(words.Plain(strings.NewReplacer("\r", "", "\ufeff", "", "\t", "    ").Replace(unified)), "\n")
	inHunk := func(i int) bool {
		return i >= 0 && i < len(lines) && lines[i] != "" && strings.Contains(" +-", lines[i][:1]) &&
			!strings.HasPrefix(lines[i], "--- a/") && !strings.HasPrefix(lines[i], "+++ b/")
	}
	changed := func(i int) bool { return inHunk(i) && lines[i][0] != ' ' }
	var shown []int
	indent := len(unified)
	for i, line := range lines {
		if inHunk(i) && strings.TrimSpace(line[1:]) != "" && slices.ContainsFunc([]int{i - 1, i, i + 1}, changed) {
			shown = append(shown, i)
			indent = min(indent, len(line[1:])-len(strings.TrimLeft(line[1:], " ")))
		}
	}
	for k, i := range shown {
		if k > 0 && i > shown[k-1]+2 {
			text += "  ...\n"
		}
		text += lines[i][:1] + " " + lines[i][1+indent:] + "\n"
	}
	return text
}
