// Package report writes results for people and for other programs.
package report

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

const margin = "  "

// Lesson returns what a learner needs to know about one lesson: the first
// failure, or any remarks on a pass.
func Lesson(l grade.Lesson) string {
	if failure, ok := l.Failure(); ok {
		return fmt.Sprintf("%s  %s\n\n", l.ID, failure.Name) + words.Wrap(failure.Message, margin) + output(failure) + Finding(l) + hiddenRest(l)
	}
	if l.Status != judge.Pass {
		return words.Wrap(fmt.Sprintf("%s  %s", l.ID, l.Message), "")
	}
	passed := fmt.Sprintf("all %d checks", len(l.Checks))
	if l.VisibleOnly {
		passed = "the visible test"
	} else if len(l.Checks) == 1 {
		passed = "its check"
	}
	text := fmt.Sprintf("%s  passed %s\n", l.ID, passed) + remarks(l)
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
	return text + hiddenRest(l)
}

func hiddenRest(l grade.Lesson) string {
	if !l.VisibleOnly {
		return ""
	}
	return "\n" + words.Wrap("Only the visible test runs here. The rest of the checks are hidden, and your grade comes from them all, so test larger and odder cases yourself.", margin)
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
		if l.Status != grade.Todo && (l.Status != judge.Pass || remarks(l) != "") || l.Hunt != nil && !l.Hunt.Won() {
			b.WriteString(Lesson(l) + hunted(l) + "\n")
		}
		if l.Status == judge.Fail && l.Score > 0 {
			b.WriteString(rule(l))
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
		note := cmp.Or(failure.Mistake, failure.Name)
		if l.VisibleOnly && note == "" {
			note = "the visible test only"
		} else if l.Hunt != nil && note == "" {
			caught, all := l.Hunt.Marked()
			note = fmt.Sprintf("caught %d of %s", caught, words.Count(all, "bug"))
		}
		row := fmt.Sprintf("%-16s %-8s %8s  %s", l.ID, l.Status, score, note)
		b.WriteString(strings.TrimSpace(row) + "\n")
	}
	total := fmt.Sprintf("%g/%g", r.Score, r.Max)
	if _, broken := r.Broken(); broken {
		total = "-"
	}
	fmt.Fprintf(&b, "%-25s %8s  seed %d\n", "total", total, r.Seed)
	if len(r.Ungraded) > 0 {
		list := "all"
		for _, id := range r.Ungraded {
			if course.Bare(id).IsProblem() {
				list += "," + id
			}
		}
		b.WriteString("\n" + words.Wrap(fmt.Sprintf("Started but not graded: %s. To grade every lesson, add --lessons %s (or LESSONS=%[2]s to make test).",
			strings.Join(r.Ungraded, ", "), list), ""))
	}
	return b.String()
}

// Formats holds the ways to write a result, by name.
var Formats = map[string]func(w io.Writer, r grade.Result) error{
	"text": func(w io.Writer, r grade.Result) error {
		_, err := io.WriteString(w, Text(r))
		return err
	},
	"json":       func(w io.Writer, r grade.Result) error { return writeJSON(w, r) },
	"junit":      junit,
	"gradescope": gradescope,
}

func writeJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
