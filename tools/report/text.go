// Package report writes results for people and for other programs.
package report

import (
	"cmp"
	"fmt"
	"strings"

	"eightqueens/tools/course"
	"eightqueens/tools/grade"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

const margin = "  "

// Lesson returns what a learner needs to know about one lesson: the first
// failure, or any remarks on a pass.
func Lesson(l grade.Lesson) string {
	if failure, ok := l.Failure(); ok {
		return fmt.Sprintf("%s  %s\n\n", l.ID, failure.Name) + words.Wrap(failure.Message, margin) + output(failure) + Finding(l)
	}
	if l.Status != judge.Pass {
		return words.Wrap(fmt.Sprintf("%s  %s", l.ID, l.Message), "")
	}
	text := fmt.Sprintf("%s  passed all %d checks\n", l.ID, len(l.Checks)) + remarks(l)
	for _, check := range l.Checks {
		if check.Output != "" {
			return text + output(check)
		}
	}
	return text
}

func remarks(l grade.Lesson) (text string) {
	for _, check := range l.Checks {
		if check.Status == judge.Pass && check.Message != "" {
			text += "\n" + words.Wrap(check.Message, margin)
		}
	}
	return text
}

func output(check judge.Verdict) string {
	if check.Output == "" {
		return ""
	}
	return "\n" + words.Wrap("Your code printed:\n\n    "+strings.ReplaceAll(check.Output, "\n", "\n    "), margin)
}

// Checks returns a line for each check of a lesson.
func Checks(l grade.Lesson) (text string) {
	for _, check := range l.Checks {
		text += fmt.Sprintf("%s%s  %s\n", margin, check.Status, check.Name)
	}
	return text
}

// Text returns each lesson's first failure, and then a table of scores.
func Text(r grade.Result) string {
	var b strings.Builder
	for _, l := range r.Lessons {
		if l.Status != grade.Todo && (l.Status != judge.Pass || remarks(l) != "") {
			b.WriteString(Lesson(l) + "\n")
		}
	}
	if len(r.Repairs) > 0 {
		b.WriteString(repairs(r) + "\n")
	}
	for _, l := range r.Lessons {
		failure, _ := l.Failure()
		score := fmt.Sprintf("%g/%g", l.Score, l.Max)
		if l.Status == grade.Error {
			score = "-"
		}
		row := fmt.Sprintf("%-16s %-8s %8s  %s", l.ID, l.Status, score, cmp.Or(failure.Mistake, failure.Name))
		b.WriteString(strings.TrimSpace(row) + "\n")
	}
	total := fmt.Sprintf("%g/%g", r.Score, r.Max)
	if _, broken := r.Broken(); broken {
		total = "-"
	}
	fmt.Fprintf(&b, "%-25s %8s  seed %d\n", "total", total, r.Seed)
	if len(r.Ungraded) > 0 {
		b.WriteString("\n" + words.Wrap("Started but not graded: "+strings.Join(course.IDs(r.Ungraded), ", ")+
			". To grade every lesson, add --lessons all (or LESSONS=all to make test).", ""))
	}
	return b.String()
}
