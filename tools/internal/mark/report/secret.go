package report

import (
	"slices"

	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/judge"
)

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
