package tutor

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"unicode/utf8"

	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/internal/mark/mend"
	"eightqueens/tools/internal/mark/report"
)

// Hints returns the hints that the learner has seen and one more, in Markdown, and how many
// are left. Those on a change come first, then those for the check that failed, then the general ones.
func (t Tutor) Hints(graded grade.Lesson) (hints []string, left int, err error) {
	e := t.Workspace.Shown(t.Exercise(graded))
	failure, _ := graded.Failure()
	type series struct {
		topic string // tells it from the lesson's other series
		hints []string
	}
	all := []series{{}, {failure.Name, e.HintsFor(failure.Name)}, {"", e.Hints()}}
	if failure.Refused() { // the algorithm can wait
		all[1].hints = nil
		all[2] = series{"compile", []string{compileFirst + code(report.Finding(graded))}}
	} else if m := graded.Change(); m != nil {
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

const compileFirst = "## First, make it compile\n\nThe hints on the search wait until then.\n\n"

// forms holds, for each form of edit, the question that leads to it and the idea of it.
var forms = map[mend.Form]struct{ question, idea string }{
	mend.Replaces: {"What does each name and number on it stand for, and is that what you need there?", "This part stands for another thing than the one that is needed here."},
	mend.Operator: {"What should it do in the last case that counts, and in the first that does not?", "The values are the right ones, but this operator does not relate them as you mean."},
	mend.Extends:  {"Does it say all that you mean, in every case that can get there?", "This part is on the right track, but something has to be added to it."},
	mend.Inserts:  {"What has to be true after it, for the rest of the search to work? Is it?", "A statement is missing here. Think of what has changed by now, and of what the code after it counts on."},
	mend.Deletes:  {"What would go wrong if it were not there?", "The code is better off without this."},
	mend.Moves:    {"When does it run, and how often? What has happened by then?", "This statement is right, but it stands in the wrong place."},
}

// steps gives a change away bit by bit: a question, the part of the line, the idea, and last the edit.
func (t Tutor) steps(c *grade.Change) []string {
	form := forms[c.Form]
	steps := []string{
		fmt.Sprintf("## A question\n\nFollow the call that fails, on paper, as far as line %d. %s\n", c.Line, form.question),
		"## Where to look\n\n" + code(picture(c.Places)),
		"## The idea\n\n" + form.idea + "\n",
	}
	if c.Edits > 1 {
		steps[0] = "## A question\n\nFollow the call that fails, on paper, through the lines that kata points at. Where does it first do what you did not mean?\n"
		steps[2] = "## The idea\n\nEach of the marked places needs one small edit.\n"
	}
	if !t.Solutions {
		return steps
	}
	steps[2] += "\nThe next hint gives the edit away.\n"
	return append(steps, "## The edit\n\n"+code(c.Excerpt))
}

// picture marks the part of each line that changes.
func picture(places []mend.Place) (text string) {
	for _, p := range places {
		label := fmt.Sprintf("%s:%d    ", p.File, p.Line)
		marks := strings.Repeat(" ", utf8.RuneCountInString(label+p.Text[:p.From])) + strings.Repeat("^", utf8.RuneCountInString(p.Text[p.From:p.To]))
		if p.From == p.To {
			marks = strings.Repeat(" ", utf8.RuneCountInString(label)) + "^ something is missing below this line"
		}
		text += label + strings.ReplaceAll(p.Text, "\t", " ") + "\n" + marks + "\n"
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
