package report

import (
	"fmt"
	"slices"
	"strings"

	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/words"
)

// Finding returns what follows a failure: the lines of its mend, or else more
// evidence. It never gives the edit away.
func Finding(l grade.Lesson) string {
	if l.Mend == nil {
		if l.Evidence == "" {
			return ""
		}
		return "\n" + words.Wrap(l.Evidence, margin)
	}
	var lines []string
	for _, p := range l.Mend.Places {
		lines = append(lines, fmt.Sprintf("%s%s:%d    %s\n", margin, p.File, p.Line, p.Text))
	}
	lines = slices.Compact(lines)
	return "\n" + strings.Join(lines, "") + "\n" + words.Wrap(strings.TrimSpace(claim(l.Mend, len(lines))+" "+l.Mend.Note), margin)
}

// claim says all that is known of a mend on so many lines.
func claim(m *grade.Mend, lines int) string {
	switch first := m.Places[0]; {
	case m.Edits == 1 && first.From == first.To:
		return "One small addition after this line makes every check pass."
	case m.Edits == 1:
		return "One small change to this line makes every check pass."
	case lines == 1:
		return "Two small changes at this line make every check pass."
	}
	return "A small change at each of these lines makes every check pass."
}
