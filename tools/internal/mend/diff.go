package mend

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/rogpeppe/go-internal/diff"

	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/submission"
)

// unified returns the diff from a file to its mended text. It fits the file as it
// was written, if that is in UTF-8.
func unified(f submission.File, written, mended []byte) string {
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

var hunkHead = lazy.Regexp(`^@@ -(\d+)(,0)?`)

// Apply returns the files that m is a mend of, mended.
func (m *Mend) Apply(files []submission.File) []submission.File {
	files = slices.Clone(files)
	for i, f := range files {
		_, hunks, changed := strings.Cut(m.Diff, "+++ b/"+f.Name+"\n")
		hunks, _, _ = strings.Cut(hunks, "\n--- a/")
		old, done, text := lines(f.Data), 0, ""
		for line := range strings.Lines(hunks) {
			if head := hunkHead().FindStringSubmatch(line); head != nil {
				start, _ := strconv.Atoi(head[1])
				start = min(max(start-btoi(head[2] == ""), done), len(old))
				text, done = text+strings.Join(old[done:start], ""), start
			} else if line[0] == '+' {
				text += strings.TrimRight(strings.TrimPrefix(line[1:], "\ufeff"), "\r\n") + "\n"
			} else if line[0] != '\\' && done < len(old) {
				if done++; line[0] == ' ' {
					text += old[done-1]
				}
			}
		}
		if changed {
			files[i].Data = []byte(text + strings.Join(old[done:], ""))
		}
	}
	return files
}
