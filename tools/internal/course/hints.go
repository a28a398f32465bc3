package course

import (
	"slices"
	"strings"
)

// byCheck heads the second part of hints.md. There, each hint is under a ### heading
// that lists the checks it is for, or the beginnings of their names.
const byCheck = "\n# When a check fails\n"

func (e *Exercise) hintParts() (general, specific string) {
	general, specific, _ = strings.Cut("\n"+string(e.Page("hints.md")), byCheck)
	return general, specific
}

// Hints returns the lesson's general hints, gentlest first, in Markdown. Each has
// a ## heading. Without any, the whole text is one hint.
func (e *Exercise) Hints() []string {
	general, _ := e.hintParts()
	hints := strings.Split(general, "\n## ")[1:]
	for i, hint := range hints {
		hints[i] = "## " + hint
	}
	if len(hints) == 0 && strings.TrimSpace(general) != "" {
		return []string{general}
	}
	return hints
}

// HintsFor returns the hints for someone whose code fails the named check.
func (e *Exercise) HintsFor(check string) (hints []string) {
	_, specific := e.hintParts()
	for _, section := range strings.Split(specific, "\n### ")[1:] {
		heading, text, _ := strings.Cut(section, "\n")
		if slices.ContainsFunc(strings.Split(heading, ", "), func(name string) bool { return strings.HasPrefix(check, name) }) {
			hints = append(hints, "## Hint for \""+check+"\"\n"+text)
		}
	}
	return hints
}
