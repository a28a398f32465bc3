package report

import (
	"fmt"
	"io"
	"math"
	"strconv"

	"eightqueens/tools/internal/config/late"
	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/judge"
)

type gradescopeResults struct {
	Score            *float64         `json:"score,omitempty"`
	Output           string           `json:"output"`
	OutputFormat     string           `json:"output_format"` // or it would be read as HTML
	TestOutputFormat string           `json:"test_output_format"`
	Tests            []gradescopeTest `json:"tests,omitempty"`
}

type gradescopeTest struct {
	Name       string  `json:"name"`
	Number     string  `json:"number"`
	Score      float64 `json:"score"`
	MaxScore   float64 `json:"max_score"`
	Status     string  `json:"status"`
	Output     string  `json:"output"`
	Visibility string  `json:"visibility"`
}

// gradescope writes Gradescope's results.json, with a test for each lesson.
// After a fault of the kit it gives no score at all.
func gradescope(w io.Writer, r grade.Result) error {
	results := gradescopeResults{Output: repairs(r), OutputFormat: "text", TestOutputFormat: "text"}
	if l, broken := r.Broken(); broken {
		results.Output = fmt.Sprintf("The grader failed on %s, through no fault of yours. Tell your instructor.\n\n%s", l.ID, l.Message)
		return writeJSON(w, results)
	}
	results.Score = new(math.Round(100*(r.Score-r.Penalty)) / 100)
	if r.DaysLate > 0 {
		results.Output = fmt.Sprintf("Score: %g of %g points\n%s\n%s", *results.Score, r.Max, late.Sentence(r.Score, r.Penalty, r.DaysLate), results.Output)
	}
	number := 0
	for _, l := range r.Lessons {
		number = max(course.Bare(l.ID).Number(), number+1) // a problem has none of its own
		test := gradescopeTest{l.ID, strconv.Itoa(number), l.Score, l.Max, "failed", explanation(l), "visible"}
		if l.Status == judge.Pass && (l.Hunt == nil || l.Hunt.Won()) {
			test.Status = "passed"
		}
		results.Tests = append(results.Tests, test)
	}
	return writeJSON(w, results)
}
