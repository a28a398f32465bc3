package tutor

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/internal/submission"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

// Progress holds the grades that are known so far.
type Progress map[*course.Exercise]grade.Lesson

// Progress grades every lesson and problem.
func (t Tutor) Progress(ctx context.Context, work submission.Submission) (p Progress, err error) {
	p = Progress{}
	for _, l := range t.Order() {
		if p[l], err = t.Lesson(ctx, work, l); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// Passed reports whether l is known to pass.
func (p Progress) Passed(l *course.Exercise) bool { return p[l].Status == judge.Pass }

// Open returns the first of lessons that is not known to pass, or nil.
func (p Progress) Open(lessons []*course.Exercise) *course.Exercise {
	if i := slices.IndexFunc(lessons, func(l *course.Exercise) bool { return !p.Passed(l) }); i >= 0 {
		return lessons[i]
	}
	return nil
}

// Status returns a lesson's status in a word or two. The colour only repeats it.
func (p Progress) Status(l *course.Exercise) string {
	style, text := lipgloss.NewStyle(), "checking"
	switch status := p[l].Status; status {
	case judge.Pass:
		style = style.Foreground(lipgloss.Green)
		text = "passed"
	case judge.Fail:
		style = style.Foreground(lipgloss.Red)
		text = "not yet"
	case grade.Todo:
		text = "not started"
	case grade.Missing, grade.Error:
		style = style.Foreground(lipgloss.Yellow)
		text = string(status)
	}
	return style.Render(text)
}

// Summary returns a line on how far the learner is through a part.
func (t Tutor) Summary(p Progress, part course.Part) string {
	bar, passed, total := "", 0, 0
	for _, e := range t.Listed() {
		if t.Part(e) != part {
			continue
		}
		total++
		if p.Passed(e) {
			bar += "#"
			passed++
		} else {
			bar += "-"
		}
	}
	return fmt.Sprintf("%s  [%s] %d of %d passed", lipgloss.NewStyle().Bold(true).Render(part.Heading), bar, passed, total)
}

// List returns every lesson and problem by part, with a > before the marked one.
func (t Tutor) List(p Progress, marked *course.Exercise) string {
	return t.ListOf(p, t.Listed(), marked)
}

// ListOf is like List, for the given lessons.
func (t Tutor) ListOf(p Progress, lessons []*course.Exercise, marked *course.Exercise) string {
	var b strings.Builder
	var part course.Part
	for _, l := range lessons {
		if t.Part(l) != part {
			part = t.Part(l)
			b.WriteString("\n" + t.Summary(p, part) + "\n")
		}
		mark, status := " ", p.Status(l)
		if l == marked {
			mark = ">"
		}
		fmt.Fprintf(&b, "%s %-16s %s%*s %s\n", mark, l, status, 12-lipgloss.Width(status), "", words.Plain(t.Workspace.Shown(l).Title()))
	}
	if i := slices.IndexFunc(lessons, func(l *course.Exercise) bool { return l.IsProblem() && t.absent(p[l]) }); i >= 0 && lessons[i] != marked {
		b.WriteString("\nNot all problems are here yet. Run " + t.fetch(lessons[i]) + ".\n")
	}
	return strings.TrimPrefix(b.String(), "\n")
}
