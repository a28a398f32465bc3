package replayer

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/judge"
)

func TestWhichCallIsTraced(t *testing.T) {
	sample := judge.Sample{Call: "Count(5, nil)"}
	for want, req := range map[string]Request{
		"Count(5, nil)":  {},
		"Count(10, nil)": {N: 10},
		"Other(1)":       {Call: "Other(1)"},
	} {
		call, err := req.callToTrace(sample, true)
		assert.NoError(t, err)
		assert.Equal(t, want, call)
	}
	_, err := Request{Lesson: course.Lessons().Get("12-permutations"), N: 3}.callToTrace(sample, false)
	assert.ErrorContains(t, err, "no size for -n")
}

func TestTheReferenceOwesNothingToTheLearnersGrade(t *testing.T) {
	req := Request{Lesson: course.Lessons().Get("02-recursive"), Graded: grade.Lesson{Status: grade.Todo}}
	assert.ErrorContains(t, req.check(), "is not started")
	req.Reference = true
	assert.NoError(t, req.check())
	req.Graded.Status = judge.Fail
	assert.False(t, req.Fails())
}
