package class

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"eightqueens/tools/internal/config/late"
	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/internal/mark/report"
	"eightqueens/tools/words"
)

var (
	notInAName = lazy.Regexp(`^[^\pL\pN]+|[^\pL\pM\pN][^\pL\pN]*`)
	joiners    = strings.NewReplacer("\u200c", "", "\u200d", "")
	device     = lazy.Regexp(`^(con|prn|aux|nul|com\pN|lpt\pN)$`) // names that Windows keeps
)

// feedbackPath returns a path that is safe on every system, and is not yet taken
// even where case is ignored.
func feedbackPath(r Row, taken map[string]bool) string {
	const maxRunes = 50
	text := r.Student
	if r.Name != r.Student {
		text += " " + r.Name
	}
	runes := []rune(strings.TrimLeft(notInAName().ReplaceAllString(joiners.Replace(strings.ToLower(strings.ToUpper(text))), "-"), "-"))
	stem := cmp.Or(strings.Trim(string(runes[:min(len(runes), maxRunes)]), "-"), "student")
	name := stem
	for n := 2; taken[name] || device().MatchString(name); n++ {
		name = fmt.Sprintf("%s-%d", stem, n)
	}
	taken[name] = true
	return path.Join(feedbackDir, name+".txt")
}

// unscored tells a student why there is no score.
var unscored = map[Status]string{
	Missing:    "No work of yours was found. If you handed some in, tell your instructor.",
	Excused:    "You are excused from this assignment.",
	Unreadable: "What you handed in could not be read. Ask your instructor how to hand it in again.",
	Flagged:    "Your instructor will look at your work before it gets one.",
	Error:      "The grader failed, through no fault of yours. Your instructor will see to it.",
}

// feedback returns the text to hand back to a student. The row has its whole result.
func feedback(r Row) string {
	text := "Feedback for " + r.Who() + "\n\n"
	if r.Score != nil && r.Status != Excused {
		text += fmt.Sprintf("Score: %s of %s points\n", number(*r.Score), number(r.Max)) + explainScore(r)
	} else {
		text += fmt.Sprintf("No score: %s\n%s", r.Status, words.Wrap(unscored[r.Status], ""))
		for _, fault := range r.faults {
			text += words.Wrap(fault, "  ")
		}
	}
	if r.Comment != "" {
		text += "\nFrom your instructor:\n" + words.Wrap(r.Comment, "  ")
	}
	if r.Result == nil {
		return text
	}
	result := *r.Result
	if r.Earned == nil { // then a lesson that did not run has no zero either
		result.Lessons = slices.DeleteFunc(slices.Clone(result.Lessons), unchecked)
	}
	return text + "\n" + report.Feedback(result)
}

// explainScore says how a score differs from what the work earned.
func explainScore(r Row) (text string) {
	switch {
	case r.Decided && r.Earned != nil:
		return fmt.Sprintf("Your instructor has set this score. The checks below gave %s points.\n", points(r.Earned))
	case r.Decided:
		return "Your instructor has set this score.\n"
	case r.Late && r.Earned != nil:
		text = late.Sentence(*r.Earned, r.Penalty, r.DaysLate) + "\n"
	}
	if r.LateLessons != nil && r.Penalty > 0 {
		text += words.Wrap("It falls only on what came late: "+r.lateLessons()+".", "")
	}
	if r.Adjust != 0 {
		text += fmt.Sprintf("Your instructor has adjusted this score by %+g.\n", r.Adjust)
	}
	return text
}

// lateLessons lists those of r.LateLessons, with their days where those are fewer than r.DaysLate.
func (r Row) lateLessons() string {
	var list []string
	for _, id := range slices.Sorted(maps.Keys(r.LateLessons)) {
		item := id
		if days := r.LateLessons[id]; days < r.DaysLate {
			item += " (" + words.Count(days, "day") + ")"
		}
		list = append(list, item)
	}
	return strings.Join(list, ", ")
}

// shared returns r as all its group may read it: without what was decided for one member.
func (r Row) shared() Row {
	if r.Group == "" {
		return r
	}
	group := Row{Student: r.Group, Status: r.Status, Score: r.Earned, Earned: r.Earned, Max: r.Max, Result: r.Result, faults: r.faults}
	if r.Earned == nil && r.Status == Graded {
		group.Status = Flagged
	}
	return group
}
