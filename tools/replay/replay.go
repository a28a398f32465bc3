// Package replay is how a queens lesson asks to be replayed on the board: its hidden
// tests call [Register].
package replay

import (
	"slices"

	"eightqueens/tools/course"
	"eightqueens/tools/judge"
)

// A Call is a way to set a lesson's search going.
type Call struct {
	Func string // the learner's function; the checks of it have this in their names
	Text string // the call as a learner would write it, with %d for the size
	Goal Goal
	Run  func(t *judge.T, n int) (count int, boards [][]int)
}

// A Goal is what a call has to give.
type Goal int

// The goals.
const (
	InOrder  Goal = iota // every solution, in lexicographic order
	AnyOrder             // every solution
	Number               // how many there are
	AnyOne               // one solution, and then the search stops
)

var calls = map[course.Lesson][]Call{}

// Register says how to replay a lesson. The first call is the usual one.
// A lesson does this from an init function beside its hidden tests.
func Register(l course.Lesson, ways ...Call) { calls[l] = ways }

// Lessons returns the lessons that can be replayed, in order.
func Lessons() []course.Lesson {
	return slices.DeleteFunc(course.All(), func(l course.Lesson) bool { return calls[l] == nil })
}

// Calls returns what a lesson has registered, or nil.
func Calls(l course.Lesson) []Call { return calls[l] }
