package tutor

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"eightqueens/tools/course"
	"eightqueens/tools/grade"
	"eightqueens/tools/words"
	"eightqueens/tools/workspace"
)

// Hints returns the lesson's general hints that the learner has seen and one more,
// in Markdown, and how many are left.
func Hints(w workspace.Workspace, l course.Lesson) (hints []string, left int, err error) {
	return Tutor{Workspace: w}.Hints(grade.Lesson{ID: l})
}

// Hints is like the function, but begins with the hints that fit a grade: those on
// its mend, and those for the check that failed.
func (t Tutor) Hints(graded grade.Lesson) (hints []string, left int, err error) {
	e := t.Exercise(graded.ID)
	failure, _ := graded.Failure()
	type series struct {
		topic string // tells it from the lesson's other series
		hints []string
	}
	all := []series{{}, {failure.Name, e.HintsFor(failure.Name)}, {"", e.Hints()}}
	if m := graded.Mend; m != nil {
		all[0] = series{fmt.Sprintf("mend %.4x", sha256.Sum256([]byte(changes(m)))), t.steps(m)}
	}
	revealed := false
	for _, s := range all {
		n := 0
		if !revealed && len(s.hints) > 0 {
			if n, revealed, err = t.Workspace.Reveal(e.Lesson, s.topic, len(s.hints)); err != nil {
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
	if t.Config.Solutions {
		steps = append(steps, "## A change that passes\n\n"+code(changes(m)))
	}
	return steps
}

// changes returns the lines that a mend takes out and puts in, with one line
// around each, and without the indent that they share.
func changes(m *grade.Mend) (text string) {
	lines := strings.Split(words.Plain(strings.NewReplacer("\r", "", "\ufeff", "", "\t", "    ").Replace(m.Diff)), "\n")
	inHunk := func(i int) bool {
		return i >= 0 && i < len(lines) && lines[i] != "" && strings.Contains(" +-", lines[i][:1]) &&
			!strings.HasPrefix(lines[i], "--- a/") && !strings.HasPrefix(lines[i], "+++ b/")
	}
	changed := func(i int) bool { return inHunk(i) && lines[i][0] != ' ' }
	var shown []int
	indent := len(m.Diff)
	for i, line := range lines {
		if inHunk(i) && strings.TrimSpace(line[1:]) != "" && slices.ContainsFunc([]int{i - 1, i, i + 1}, changed) {
			shown, indent = append(shown, i), min(indent, len(line[1:])-len(strings.TrimLeft(line[1:], " ")))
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

// code returns text as a block of Markdown that nothing in it can end.
func code(text string) string {
	fence := "```"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	return fence + "\n" + text + fence + "\n"
}
