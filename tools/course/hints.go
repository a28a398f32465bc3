package course

import (
	"slices"
	"strings"

	"eightqueens/lessons"
)

// byCheck heads the second part of hints.md. There, each hint is under a ### heading
// that lists the checks it is for, or the beginnings of their names.
const byCheck = "\n# When a check fails\n"

func (l Lesson) hintParts() (general, specific string) {
	general, specific, _ = strings.Cut(strings.ReplaceAll(string(l.read(lessons.Files, "hints.md")), "\r\n", "\n"), byCheck)
	return general, specific
}

// Hints returns the lesson's general hints, gentlest first, in Markdown.
func (l Lesson) Hints() []string {
	general, _ := l.hintParts()
	hints := strings.Split(general, "\n## ")[1:]
	for i, hint := range hints {
		hints[i] = "## " + hint
	}
	return hints
}

// HintsFor returns the hints for someone whose code fails the named check.
func (l Lesson) HintsFor(check string) (hints []string) {
	_, specific := l.hintParts()
	for _, section := range strings.Split(specific, "\n### ")[1:] {
		heading, text, _ := strings.Cut(section, "\n")
		if slices.ContainsFunc(strings.Split(heading, ", "), func(name string) bool { return strings.HasPrefix(check, name) }) {
			hints = append(hints, "## Hint for \""+check+"\"\n"+text)
		}
	}
	return hints
}
