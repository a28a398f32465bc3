package tutor

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"unicode/utf8"

	"eightqueens/tools/internal/mark/grade"
)

// Hints returns the hints that the learner has seen and one more, in Markdown, and how many
// are left. Those on the mend come first, then those for the check that failed, then the general ones.
func (t Tutor) Hints(graded grade.Lesson) (hints []string, left int, err error) {
	e := t.Workspace.Shown(t.Exercise(graded))
	failure, _ := graded.Failure()
	type series struct {
		topic string // tells it from the lesson's other series
		hints []string
	}
	all := []series{{}, {failure.Name, e.HintsFor(failure.Name)}, {"", e.Hints()}}
	if m := graded.Mend; m != nil {
		all[0] = series{fmt.Sprintf("mend %.4x", sha256.Sum256([]byte(m.Excerpt))), t.steps(m)}
	}
	revealed := false
	for _, s := range all {
		n := 0
		if !revealed && len(s.hints) > 0 {
			if n, revealed, err = t.Workspace.Reveal(e, s.topic, len(s.hints)); err != nil {
				return nil, 0, fmt.Errorf("%w; you can read the hints in %s/hints.md", err, e.Dir())
			}
		}
		for _, hint := range s.hints[:n] {
			hints = append(hints, hint+"\n")
		}
		left += len(s.hints) - n
	}
	for i := min(len(all[0].hints), len(hints)); i < len(hints); i++ { // the learner's own text stays as it is
		hints[i] = typed(hints[i])
	}
	return hints, left, nil
}

// steps gives a mend away bit by bit: the part of the line, and then the edit.
func (t Tutor) steps(m *grade.Mend) []string {
	var picture string
	for _, p := range m.Places {
		label := fmt.Sprintf("%s:%d    ", p.File, p.Line)
		marks := strings.Repeat(" ", utf8.RuneCountInString(label+p.Text[:p.From])) + strings.Repeat("^", utf8.RuneCountInString(p.Text[p.From:p.To]))
		if p.From == p.To {
			marks = strings.Repeat(" ", utf8.RuneCountInString(label)) + "^ something is missing below this line"
		}
		picture += label + strings.ReplaceAll(p.Text, "\t", " ") + "\n" + marks + "\n"
	}
	steps := []string{"## Where to look\n\n" + code(picture)}
	if t.Solutions {
		steps = append(steps, "## A change that passes\n\n"+code(m.Excerpt))
	}
	return steps
}

// code returns text as a block of Markdown that nothing in it can end.
func code(text string) string {
	fence := "```"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	return fence + "\n" + text + fence + "\n"
}
