package tutor

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"eightqueens/tools/config"
	"eightqueens/tools/course"
	"eightqueens/tools/grade"
	"eightqueens/tools/judge"
	"eightqueens/tools/replay"
	"eightqueens/tools/submission"
	"eightqueens/tools/words"
)

// Progress holds the grades that are known so far.
type Progress map[course.Lesson]grade.Lesson

// Progress grades every lesson.
func (t Tutor) Progress(ctx context.Context, work submission.Submission) (p Progress, err error) {
	p = Progress{}
	for _, l := range course.All() {
		if p[l], err = t.Grader.Lesson(ctx, work, l); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// Passed reports whether l is known to pass.
func (p Progress) Passed(l course.Lesson) bool { return p[l].Status == judge.Pass }

// Open returns the first of lessons that is not known to pass, or "".
func (p Progress) Open(lessons []course.Lesson) course.Lesson {
	if i := slices.IndexFunc(lessons, func(l course.Lesson) bool { return !p.Passed(l) }); i >= 0 {
		return lessons[i]
	}
	return ""
}

// Status returns a lesson's status in a word or two. The colour only repeats it.
func (p Progress) Status(l course.Lesson) string {
	style, text := lipgloss.NewStyle(), "checking"
	switch status := p[l].Status; status {
	case judge.Pass:
		style, text = style.Foreground(lipgloss.Green), "passed"
	case judge.Fail:
		style, text = style.Foreground(lipgloss.Red), "not yet"
	case grade.Todo:
		text = "not started"
	case grade.Missing, grade.Error:
		style, text = style.Foreground(lipgloss.Yellow), string(status)
	}
	return style.Render(text)
}

// Summary returns a line on how far the learner is through a part.
func (p Progress) Summary(part course.Part) string {
	bar, passed, total := "", 0, 0
	for _, l := range course.All() {
		if l.Part() != part {
			continue
		}
		if total++; p.Passed(l) {
			bar, passed = bar+"#", passed+1
		} else {
			bar += "-"
		}
	}
	title := fmt.Sprintf("Part %d: %s", part.Number, part.Title)
	if part.Number == 1 {
		title += " (the core)"
	}
	return fmt.Sprintf("%s  [%s] %d of %d passed", lipgloss.NewStyle().Bold(true).Render(title), bar, passed, total)
}

// List returns the lessons by part, with a > before the marked one.
func (t Tutor) List(p Progress, marked course.Lesson) string {
	var b strings.Builder
	var part course.Part
	for _, l := range course.All() {
		if l.Part() != part {
			part = l.Part()
			b.WriteString("\n" + p.Summary(part) + "\n")
		}
		mark, status := " ", p.Status(l)
		if l == marked {
			mark = ">"
		}
		fmt.Fprintf(&b, "%s %-16s %s%*s %s\n", mark, l, status, 12-lipgloss.Width(status), "", l.Title())
	}
	if ids := course.IDs(t.Config.Lessons); !slices.Equal(t.Config.Lessons, config.Default().Lessons) {
		b.WriteString("\n" + words.Wrap("Your assignment: "+strings.Join(ids, ", ")+".", ""))
	}
	return strings.TrimPrefix(b.String(), "\n")
}

// What a learner reads when the assignment is done, and when all is done.
const (
	Extra    = "Every lesson that is graded passes. The others are yours to explore."
	Finished = "Every lesson passes. You can backtrack: now take it to a puzzle of your own."
)

// Next returns the lines that follow a grade, with commands that work as typed.
func (t Tutor) Next(graded grade.Lesson) string {
	l := graded.ID
	var steps []string
	switch {
	case graded.Status == judge.Pass:
		if t.Config.Solutions {
			steps = append(steps, Command("solution", l)+", to compare yours with the reference")
		}
		if order := t.Order(); l == order[len(order)-1] {
			steps = append(steps, Program()+" list")
		} else {
			steps = append(steps, Command("read", t.After(l)[0]))
		}
	case graded.Status == judge.Fail:
		steps = []string{Command("hint", l) + ", if you are stuck"}
		if Replays(graded) {
			steps[0] = Command("replay", l) + " to watch it, or " + Command("hint", l)
		}
	case graded.Status == grade.Todo:
		steps = []string{Command("read", l), "fill in " + t.File(l)}
	case graded.Status == grade.Error:
		steps = []string{Program() + " doctor"}
	case len(t.Workspace.Solution(l)) == 0 && !t.Workspace.IsClone():
		steps = []string{Program() + " init " + Quote(Near(string(t.Workspace))) + ", to add what is missing"}
	case len(t.Workspace.Solution(l)) == 0:
		steps = []string{Command("reset", l) + ", to get the file to fill in"}
	default:
		steps = []string{"mend that", Command("check", l)}
	}
	return "  Next: " + strings.Join(steps, "\n  Then: ") + "\n"
}

// Replays reports whether a replay has a search to show of a lesson that fails.
func Replays(graded grade.Lesson) bool {
	failure, _ := graded.Failure()
	runs := failure.Mistake != "compile" && failure.Mistake != "import" && !strings.Contains(failure.Message, judge.Unwritten)
	return runs && slices.Contains(replay.Lessons(), graded.ID)
}

// File returns the path of the file to edit, as seen from the current folder.
func (t Tutor) File(l course.Lesson) string {
	path := l.Dir() + "/" + l.File()
	if paths := t.Workspace.Solution(l); len(paths) > 0 && !slices.Contains(paths, path) {
		path = paths[0]
	}
	return words.Plain(Near(t.Workspace.Path(path)))
}
