// Package replay is how a queens lesson asks to be replayed on the board: its hidden
// tests call [Register].
package replay

import (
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

var calls = map[string][]Call{}

// Register says how to replay a lesson. The first call is the usual one.
// A lesson does this from an init function beside its hidden tests.
func Register(lesson string, ways ...Call) { calls[lesson] = ways }

// Calls returns what a lesson has registered, or nil.
func Calls(lesson string) []Call { return calls[lesson] }
