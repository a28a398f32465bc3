// Package course knows the lessons and the problems. It finds them by their
// folders, so there is no list to keep.
//
// A [Lesson] is only a name. A [Catalogue] holds what the names stand for in one
// run of kata, and gives each as an [Exercise].
package course

import (
	"strconv"
	"strings"

	"eightqueens/tools/submission"
)

// A Lesson is the name of a lesson's folder, such as "02-recursive", or of a
// problem's, such as "maze".
type Lesson string

// Core lists part 1, which is graded unless other lessons are asked for.
const Core = "01-06"

// IDs returns the lessons as strings.
func IDs(list []Lesson) []string {
	ids := make([]string, len(list))
	for i, l := range list {
		ids[i] = l.ID()
	}
	return ids
}

// ID returns the folder's name.
func (l Lesson) ID() string { return string(l) }

// IsProblem reports whether l names a problem, whose checks come from its cases.go.
func (l Lesson) IsProblem() bool { return l != "" && !strings.Contains(l.ID(), "-") }

// Kind returns what to call l: "lesson" or "problem".
func (l Lesson) Kind() string {
	if l.IsProblem() {
		return "problem"
	}
	return "lesson"
}

// Digits returns the lesson's number as its folder has it, such as "02". A problem
// has none, and goes by its name.
func (l Lesson) Digits() string {
	digits, _, _ := strings.Cut(l.ID(), "-")
	return digits
}

// Number returns the lesson's place in the course, from 1, or 0 for a problem.
func (l Lesson) Number() int {
	n, _ := strconv.Atoi(l.Digits())
	return n
}

// Package returns the name of the lesson's Go package.
func (l Lesson) Package() string { return l.ID()[strings.Index(l.ID(), "-")+1:] }

// File returns the name of the file that the learner fills in.
func (l Lesson) File() string { return l.Package() + ".go" }

// Files returns src as the lesson's only file, as a learner would hand it in.
func (l Lesson) Files(src []byte) []submission.File {
	return []submission.File{{Name: l.File(), Data: src}}
}

// TestFile returns the name of the file that holds the visible tests.
func (l Lesson) TestFile() string { return l.Package() + "_test.go" }
