package report

import (
	"fmt"
	"slices"
	"strings"

	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

// Feedback returns what a student is told about graded work: each lesson's
// score, checks and first failure. It leaves out the seed, which is the instructor's.
func Feedback(r grade.Result) string {
	var parts []string
	for _, l := range r.Lessons {
		heading := fmt.Sprintf("%s: %g of %g points", l.ID, l.Score, l.Max)
		if l.Status == grade.Error {
			heading = l.ID + ": not graded"
		}
		parts = append(parts, heading+"\n"+strings.Repeat("-", len(heading))+"\n"+explanation(l))
	}
	if len(r.Repairs) > 0 {
		parts = append(parts, repairs(r))
	}
	return strings.Join(parts, "\n")
}

// explanation says how a lesson came by its score.
func explanation(l grade.Lesson) string {
	l = forStudents(l)
	return rule(l) + checksExplained(l) + hunted(l)
}

// rule returns the line that says how the code came by its score.
func rule(l grade.Lesson) string {
	if l.Rule == "" {
		return ""
	}
	return words.Wrap(l.Rule+".", margin) + "\n"
}

func checksExplained(l grade.Lesson) string {
	if len(l.Checks) == 0 {
		return words.Wrap(l.Message, margin)
	}
	failure, failed := l.Failure()
	if !failed {
		return Checks(l) + remarks(l)
	}
	text := Checks(l) + "\n" + words.Wrap("First to mend: "+Label(failure)+"\n\n"+failure.Message, margin) + output(failure) + Finding(l)
	return text
}

// Label names a failure: by its mistake if that is known, and else by its check.
func Label(failure judge.Verdict) string {
	if failure.Mistake != "" {
		return failure.Mistake
	}
	return fmt.Sprintf("the check %q", failure.Name)
}

func repairs(r grade.Result) (text string) {
	for _, repair := range r.Repairs {
		text += words.Wrap("Note: "+repair, "")
	}
	return text
}

// ForStudents returns r without what would give a private problem's hidden cases away.
func ForStudents(r grade.Result) grade.Result {
	r.Lessons = slices.Clone(r.Lessons)
	for i, l := range r.Lessons {
		r.Lessons[i] = forStudents(l)
	}
	return r
}

// forStudents returns l without what would give a private problem's hidden cases away.
func forStudents(l grade.Lesson) grade.Lesson {
	if failure, _ := l.Failure(); failure.Secret {
		l.Evidence = ""
	}
	if l.Hunt != nil {
		l.Hunt = new(l.Hunt.ForStudents())
	}
	l.Checks = slices.Clone(l.Checks)
	for i := range l.Checks {
		check := &l.Checks[i]
		if check.Secret {
			check.Output = ""
		}
		if check.Secret && check.Status == judge.Fail {
			check.Message = "Your code fails a case of this check. Its cases are hidden, so the call is not shown."
		}
	}
	return l
}
