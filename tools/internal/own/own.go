// Package own runs a learner's own tests.
//
// They run under Go's own package testing, but in a driver: confined, with a budget of
// steps, and each in a process of its own, so that one that crashes hides no other.
package own

import (
	"context"
	"slices"
	"strings"

	"eightqueens/tools/build"
	"eightqueens/tools/course"
	"eightqueens/tools/submission"
)

// A Request is some tests, and the solution to run them on.
type Request struct {
	Toolchain *build.Toolchain
	Exercise  course.Exercise // with its visible tests, whose helpers these may use
	Tests     submission.Work
	Solution  []submission.File

	// Foreign says that the solution is not the learner's. Tests in its package then
	// see only what it exports, and those that need more are left out.
	Foreign bool
	// Switch names an int variable that the solution exports, if it has versions.
	Switch string
}

// A Report is how the tests fared.
type Report struct {
	Tests    int
	Refusal  string // why none could run
	Failures []Failure
}

// A Failure is a test that did not pass, and what go test would say of it.
type Failure struct {
	Test string `json:"test"`
	Text string `json:"text"`
}

// Check runs every test once.
func Check(ctx context.Context, req Request) (Report, error) {
	suite, err := Build(ctx, req)
	if err != nil {
		return Report{}, err
	}
	defer suite.Close()
	return suite.RunAll(ctx)
}

// RunAll runs every test on the solution as it is, and notes the steps that each takes.
func (s *Suite) RunAll(ctx context.Context) (Report, error) {
	report, patient := Report{Tests: len(s.tests), Refusal: s.Refusal}, true
	for i, t := range s.tests {
		r, err := s.run(ctx, i, 0, firstBudget)
		if r.slow && patient { // one long wait is enough
			r, err = s.run(ctx, i, 0, wholeBudget)
			patient = !r.slow
		}
		if err != nil {
			return report, err
		}
		if s.tests[i].steps = r.steps; !r.passed {
			report.Failures = append(report.Failures, Failure{t.name, r.text})
		}
		if r.stalled {
			break
		}
	}
	return report, nil
}

// Catcher returns the first test that fails on a version of the solution, or "". A
// test has to fail twice, so that one which fails by chance gains little.
func (s *Suite) Catcher(ctx context.Context, version int) (string, error) {
	for i, t := range s.tests {
		budget := min(firstBudget+50*t.steps, wholeBudget)
		r, err := s.run(ctx, i, version, budget)
		if !r.passed && !r.stalled && err == nil {
			r, err = s.run(ctx, i, version, budget)
		}
		if !r.passed || err != nil {
			return t.name, err
		}
	}
	return "", nil
}

// excerpt keeps the start of what a test printed, and of what it reports.
func excerpt(output string) string {
	cut := func(text string, most int) []string {
		lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
		if len(lines) > most {
			lines = append(lines[:most], "...")
		}
		for i, line := range lines {
			if runes := []rune(line); len(runes) > 300 {
				lines[i] = string(runes[:300]) + "..."
			}
		}
		return slices.DeleteFunc(lines, func(line string) bool { return strings.TrimSpace(line) == "" || line == "FAIL" || line == "PASS" })
	}
	prints, report, _ := strings.Cut(output, "--- FAIL: ")
	_, report, _ = strings.Cut(report, "\n") // that line only names the test, and has a time in it
	lines := slices.Concat(cut(prints, 8), cut(strings.ReplaceAll("\n"+report, "\n    ", "\n"), 24))
	return timing().ReplaceAllString(strings.Join(lines, "\n"), "")
}
