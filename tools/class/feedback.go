package class

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"eightqueens/tools/grade"
	"eightqueens/tools/report"
	"eightqueens/tools/words"
)

var (
	notInAName = regexp.MustCompile(`[^\pL\pN]+`)
	device     = regexp.MustCompile(`^(con|prn|aux|nul|com\pN|lpt\pN)$`) // names that Windows keeps
)

// feedbackPath returns a path that is safe on every system, and is not yet taken
// even where case is ignored.
func feedbackPath(r Row, taken map[string]bool) string {
	const maxRunes = 50
	text := r.Student
	if r.Name != r.Student {
		text += " " + r.Name
	}
	runes := []rune(notInAName.ReplaceAllString(strings.ToLower(strings.ToUpper(text)), "-"))
	stem := cmp.Or(strings.Trim(string(runes[:min(len(runes), maxRunes)]), "-"), "student")
	name := stem
	for n := 2; taken[name] || device.MatchString(name); n++ {
		name = fmt.Sprintf("%s-%d", stem, n)
	}
	taken[name] = true
	return path.Join(feedbackDir, name+".txt")
}

// feedback returns the text to hand back to a student.
func feedback(r Row) string {
	text := "Feedback for " + r.Who() + "\n\n"
	if r.Score != nil {
		text += fmt.Sprintf("Score: %s of %s points\n", number(*r.Score), number(r.Max))
	} else {
		text += fmt.Sprintf("No score: %s\n\n%s", r.Status, words.Wrap(strings.Join(r.Notes, "\n"), "  "))
	}
	if r.Late {
		text += "Handed in late. No points are taken off here for that.\n"
	}
	if r.Result == nil {
		return text
	}
	result := *r.Result
	if r.Score == nil { // then a lesson that did not run has no zero either
		result.Lessons = slices.DeleteFunc(slices.Clone(result.Lessons), func(l grade.Lesson) bool { return len(l.Checks) == 0 })
	}
	return text + "\n" + report.Feedback(result)
}
