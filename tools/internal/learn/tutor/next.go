package tutor

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/internal/mark/keep"
	"eightqueens/tools/internal/mark/report"
	"eightqueens/tools/internal/submission"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

// What a learner reads when the assignment is done, the lessons are, and all is.
const (
	Extra    = "Every lesson that is graded passes. The others are yours to explore."
	Finished = "Every lesson of parts 1 and 3 passes. You can backtrack: now practise it."
	mastered = "Every lesson and every problem passes."
)

// Farewell returns what follows when all that is due has passed.
func (t Tutor) Farewell(work submission.Submission) string {
	due := course.Catalogue(t.Due(work))
	offered := t.Order().Where(func(e *course.Exercise) bool { return !due.Has(e) })
	switch {
	case t.Only:
		return "Everything in your assignment passes.\n"
	case len(offered) == 0:
		return mastered + "\n\n  Next: " + Program() + " new problems/NAME, to set a puzzle of your own\n"
	}
	var steps []string
	if len(offered.In(course.Problems)) > 0 {
		steps = append(steps, Program()+" list practice, for problems with no method given")
	}
	if rest := offered.In(course.RealSearches); len(rest) > 0 {
		steps = append(steps, t.Command("read", rest[0])+", for part 4: make a search finish")
	}
	if rest := offered.In(course.MoreProblems); len(rest) > 0 {
		steps = append(steps, t.Command("read", rest[0]))
	}
	if rest := offered.In(course.Faster); len(rest) > 0 {
		steps = append(steps, t.sideStep(rest[0]))
	}
	return Finished + "\n\n  Next: " + strings.Join(steps, "\n  Or:   ") + "\n"
}

func (t Tutor) sideStep(l *course.Exercise) string {
	return t.Command("read", l) + ", for a side road: faster queens"
}

// SideRoad returns its first lesson if l is where the main road leaves it behind, or else nil.
func (t Tutor) SideRoad(l *course.Exercise) *course.Exercise {
	if t.Detour || t.Only || t.Assigned(l) || l != course.Lessons().In(course.OtherPuzzles)[0] {
		return nil
	}
	return course.Lessons().In(course.Faster)[0]
}

// onward returns the step to take once l has passed.
func (t Tutor) onward(l *course.Exercise) string {
	order := t.Order()
	if l == order[len(order)-1] {
		return Program() + " list" + t.flagsFor(l)
	}
	next := t.After(l)[0]
	if next == course.Lessons().In(course.Faster)[0] && !t.Assigned(next) {
		return t.sideStep(next)
	}
	return t.Command("read", next)
}

// Basics returns the lessons after which a learner can backtrack.
func Basics() course.Catalogue { return course.Lessons().In(course.EightQueens, course.OtherPuzzles) }

// Next returns the lines that follow a grade, with commands that work as typed.
func (t Tutor) Next(graded grade.Lesson) string {
	l := t.Exercise(graded)
	var steps []string
	switch {
	case graded.Status == judge.Pass:
		if t.Offers(l) {
			steps = append(steps, t.Command("solution", l)+", to compare yours with the reference")
		}
		steps = append(steps, t.onward(l))
	case graded.Status == judge.Fail:
		steps = []string{t.Command("hint", l) + ", if you are stuck"}
		if Replays(graded) {
			steps[0] = t.Command("replay", l) + " to watch it, or " + t.Command("hint", l)
		}
	case graded.Status == grade.Todo:
		steps = []string{t.Command("read", l), "fill in " + t.File(l)}
	case graded.Status == grade.Error && l.Private():
		steps = []string{"tell the problem's author, who can run kata vet on it"}
	case graded.Status == grade.Error:
		steps = []string{Program() + " doctor"}
	case t.absent(graded):
		steps = []string{t.fetch(l)}
	default:
		steps = []string{"mend that", t.Command("check", l)}
	}
	text := "  Next: " + strings.Join(steps, "\n  Then: ") + "\n"
	if onward := t.After(l); graded.Status == judge.Pass && len(onward) > 0 && t.SideRoad(onward[0]) != nil {
		text += "  Or:   " + t.sideStep(t.SideRoad(onward[0])) + "\n"
	}
	if graded.Status == judge.Pass && !graded.VisibleOnly {
		text += "  Or:   " + t.Command("hunt", l) + ", to try tests of your own on planted bugs\n"
	}
	return text
}

// AfterHunt returns the lines that follow a hunt.
func (t Tutor) AfterHunt(h grade.Hunt) string {
	l := t.Catalogue.Get(h.Lesson)
	file := t.TestFile(l)
	switch {
	case h.Won():
		return "  Next: " + t.Command("check", l) + ", to run them on your own code\n"
	case !h.Sound:
		return "  Next: mend your tests\n  Then: " + t.Command("hunt", l) + "\n"
	case h.Tests == 0 && h.LeftOut == nil:
		return "  Next: write a test in " + file + ", as the page of lesson 01 shows\n  Then: " + t.Command("hunt", l) + "\n"
	case t.Offers(l):
		return fmt.Sprintf("  Next: add a test for each clue\n  Or:   %s --show %d, for its source (a spoiler)\n", t.Command("hunt", l), h.Escaped()[0]+1)
	}
	return "  Next: add a test for each clue\n"
}

// TestFile returns the path of the file for the learner's own tests, as seen from the current folder.
func (t Tutor) TestFile(l *course.Exercise) string {
	return words.Plain(Near(t.Workspace.Path(l.Dir() + "/" + keep.File)))
}

// absent reports whether the workspace has no file for a lesson.
func (t Tutor) absent(graded grade.Lesson) bool {
	return graded.Status == grade.Missing && len(t.Workspace.Files(t.Exercise(graded))) == 0
}

// fetch says how to get a lesson that is absent.
func (t Tutor) fetch(l *course.Exercise) string {
	if t.Workspace.IsClone() {
		return t.Command("reset", l) + ", to get the file to fill in"
	}
	return Program() + " init " + Quote(Near(string(t.Workspace))) + t.flagsFor(l) + ", to add what is missing"
}

// Replays reports whether a replay has a search to show of a lesson that fails.
func Replays(graded grade.Lesson) bool {
	failure, _ := graded.Failure()
	return !failure.Refused() && !failure.Failure.Unwritten
}

// File returns the path of the file to edit, as seen from the current folder.
func (t Tutor) File(e *course.Exercise) string {
	path := e.Dir() + "/" + e.File()
	if paths := t.Workspace.Files(e); len(paths) > 0 && !slices.Contains(paths, path) {
		path = paths[0]
	}
	return words.Plain(Near(t.Workspace.Path(path)))
}

// Lines returns the findings of a lesson for an editor, with paths from the current folder. A failure
// that has none stands on the first line, so that the editor does not take it for a pass.
func (t Tutor) Lines(graded grade.Lesson) string {
	e := t.Exercise(graded)
	path := func(file string) string {
		whole := t.Workspace.Path(e.Dir() + "/" + file)
		relative, err := filepath.Rel(resolve("."), filepath.Join(resolve(filepath.Dir(whole)), file))
		if err != nil { // it is on another drive
			return whole
		}
		return relative
	}
	if failure, failed := graded.Failure(); failed && graded.Findings == nil {
		text, _, _ := strings.Cut(failure.Message, "\n")
		graded.Findings = []grade.Finding{{File: filepath.Base(t.File(e)), Line: 1, Column: 1, Text: text}}
	}
	return report.Lines(graded, path)
}
