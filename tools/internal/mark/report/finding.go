package report

import (
	"fmt"
	"slices"
	"strings"

	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/words"
)

// Finding returns what follows a failure: the first finding, and any more evidence.
func Finding(l grade.Lesson) (text string) {
	if len(l.Findings) > 0 {
		text = finding(l.Findings[0], l.Mend)
	}
	if l.Evidence != "" {
		text += "\n" + words.Wrap(l.Evidence, margin)
	}
	return text
}

func finding(f grade.Finding, mend *grade.Change) string {
	const form = margin + "%s:%d    %s\n"
	lines := []string{fmt.Sprintf(form, f.File, f.Line, f.Code)}
	if mend != nil {
		for _, p := range mend.Places {
			lines = append(lines, fmt.Sprintf(form, p.File, p.Line, p.Text))
		}
	}
	text := "\n" + strings.Join(slices.Compact(lines), "") + "\n" + words.Wrap(f.Text, margin)
	if f.Change != "" {
		text += "\n"
	}
	for line := range strings.Lines(f.Change) {
		text += margin + margin + line
	}
	return text
}

// Lines returns each finding as a compiler would write it. Path says where a file lies.
func Lines(l grade.Lesson, path func(file string) string) (text string) {
	for _, f := range l.Findings {
		text += fmt.Sprintf("%s:%d:%d: %s\n", path(f.File), f.Line, f.Column, strings.Join(strings.Fields(f.Text), " "))
	}
	return text
}
