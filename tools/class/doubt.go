package class

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"eightqueens/tools/course"
	"eightqueens/tools/grade"
	"eightqueens/tools/submission"
	"eightqueens/tools/words"
)

// flagDoubts withholds the score if a lesson would get a zero only because kata
// cannot tell which files to grade, or cannot open some.
func (r *Row) flagDoubts(work submission.Submission) {
	for _, l := range r.Result.Lessons {
		if problem := cmp.Or(work.Lessons[l.ID.ID()].Problem, work.Tests[l.ID.ID()].Problem); problem != "" {
			r.withhold(Flagged, fmt.Sprintf("%s: %s", l.ID, problem))
		}
	}
	if work.Damage != nil && slices.ContainsFunc(r.Result.Lessons, untried) {
		r.withhold(Flagged, work.Damage.Error())
	}
}

func untried(l grade.Lesson) bool { return len(l.Checks) == 0 }

// flagOtherLessons withholds the score of work that is all on lessons which are not set.
// The settings may be those of another assignment.
func (r *Row) flagOtherLessons(work submission.Submission, c course.Catalogue, set []course.Lesson) {
	sent := slices.DeleteFunc(c.Lessons(), func(l course.Lesson) bool {
		return work.Lessons[l.ID()].Problem == "" && !c.Exercise(l).Started(work.Lessons[l.ID()].Files)
	})
	if len(sent) > 0 && !slices.ContainsFunc(sent, func(l course.Lesson) bool { return slices.Contains(set, l) }) {
		r.withhold(Flagged, fmt.Sprintf("sent %s, and none of the lessons that are set; either the work or the settings are of another assignment",
			strings.Join(course.IDs(sent), ", ")))
	}
}

// warnOfOverlooked names the skipped files that could account for lost points: any
// if a lesson was not found, and those with code in them if one failed.
func (r *Row) warnOfOverlooked(work submission.Submission) {
	const most = 5
	if r.Score == nil || r.Result.Passed() {
		return
	}
	var paths []string
	for _, file := range work.Overlooked {
		if file.Code || slices.ContainsFunc(r.Result.Lessons, untried) {
			paths = append(paths, file.Path)
		}
	}
	if more := len(paths) - most; more > 0 {
		paths = append(paths[:most], words.Number(more)+" more")
	}
	if len(paths) > 0 {
		r.Notes = append(r.Notes, words.Plain(fmt.Sprintf("lost points, and work may be in what was skipped: %s; look before you upload this grade",
			strings.Join(paths, ", "))))
	}
}
