package report

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"io"
	"strings"

	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/judge"
)

type junitSuites struct {
	XMLName xml.Name `xml:"testsuites"`
	junitCounts
	Suites []junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name string `xml:"name,attr"`
	junitCounts
	Cases []junitCase `xml:"testcase"`
}

type junitCounts struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Errors   int `xml:"errors,attr"`
	Skipped  int `xml:"skipped,attr"`
}

type junitCase struct {
	Name    string     `xml:"name,attr"`
	Class   string     `xml:"classname,attr"`
	Failure *junitNote `xml:"failure"`
	Error   *junitNote `xml:"error"`
	Skipped *junitNote `xml:"skipped"`
	Output  string     `xml:"system-out,omitempty"`
}

type junitNote struct {
	Summary string `xml:"message,attr"`
	Type    string `xml:"type,attr,omitempty"`
	Text    string `xml:",chardata"`
}

// junit writes a suite for each lesson, and a case for each check.
func junit(w io.Writer, r grade.Result) error {
	var all junitSuites
	for _, l := range r.Lessons {
		l = forStudents(l)
		suite := junitSuite{Name: l.ID, Cases: junitCases(l)}
		if l.Hunt != nil {
			c := junitCase{Name: l.ID + ": your own tests", Class: l.ID}
			if !l.Hunt.Won() {
				c.Failure = note("hunt", strings.TrimSpace(hunted(l)))
			}
			suite.Cases = append(suite.Cases, c)
		}
		for _, c := range suite.Cases {
			suite.add(c)
			all.add(c)
		}
		all.Suites = append(all.Suites, suite)
	}
	data, err := xml.MarshalIndent(all, "", "  ")
	if err == nil {
		_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, data)
	}
	return err
}

// junitCases never returns none: CI takes an empty suite for a pass.
func junitCases(l grade.Lesson) (cases []junitCase) {
	id := l.ID
	switch {
	case l.Status == grade.Error:
		return []junitCase{{Name: id, Class: id, Error: note(string(l.Status), l.Message)}}
	case len(l.Checks) == 0:
		return []junitCase{{Name: id, Class: id, Failure: note(string(l.Status), l.Message)}}
	}
	first, _ := l.Failure()
	finding := strings.TrimRight("\n"+Finding(l), "\n")
	for _, check := range l.Checks {
		// Some systems keep only the first of equal names, whatever their class.
		c := junitCase{Name: id + ": " + check.Name, Class: id, Output: check.Output}
		switch {
		case first.Refused():
			c.Error = note(first.Mistake, first.Message+finding)
		case check == first:
			c.Failure = note(cmp.Or(check.Mistake, string(check.Status)), check.Message+finding)
		case check.Status == judge.Fail:
			c.Failure = note(cmp.Or(check.Mistake, string(check.Status)), check.Message)
		case check.Status == judge.Skip:
			c.Skipped = note("", check.Message)
		}
		cases = append(cases, c)
	}
	return cases
}

func note(kind, text string) *junitNote {
	summary, _, _ := strings.Cut(text, "\n")
	return &junitNote{summary, kind, text}
}

func (n *junitCounts) add(c junitCase) {
	n.Tests++
	switch {
	case c.Failure != nil:
		n.Failures++
	case c.Error != nil:
		n.Errors++
	case c.Skipped != nil:
		n.Skipped++
	}
}
