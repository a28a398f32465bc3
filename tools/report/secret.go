package report

import (
	"slices"

	"eightqueens/tools/grade"
	"eightqueens/tools/judge"
)

// forStudents returns l without what would give a private problem's hidden cases away.
func forStudents(l grade.Lesson) grade.Lesson {
	if failure, _ := l.Failure(); failure.Secret {
		l.Evidence = ""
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
