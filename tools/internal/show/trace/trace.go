// Package trace records any call of any Go code, so that it can be shown step by step.
//
// [Record] rewrites the source to tell package recorder of each call and statement,
// and runs it confined like any work. It runs it once to count the steps, and again
// to record those that there is room for. From the events it works out the call tree,
// the calls that repeat, and what a call did not put back.
//
// Every sentence and picture is decided here. The replay's screen and page only draw them.
package trace

import (
	"slices"

	"eightqueens/tools/internal/show/search"
	"eightqueens/tools/internal/show/view"
)

// A Trace is what one call did.
type Trace struct {
	view.Overview

	Steps  []Step  // the last is an End
	Tree   []*Call // the calls of the search, each before those that it made
	Rows   []*Call // the same, and among them the choices that were refused
	Levels []int   // the calls of recursive functions by depth, as a profile counts them
	Exact  bool    // those are of the whole run

	Board string // the variable that holds the queens, if any
	Moves []Move

	Cut     int  // steps that are left out, in a Gap
	Whole   bool // the call returned, and its end is among the steps
	Stopped bool // the record ends before the run does

	*symbols
	calls []*Call // all of them, helpers too
	width int     // of a bit mask
	size  int     // of the board
}

// A Kind says what happens in a step.
type Kind string

// The kinds of step.
const (
	Enter  Kind = "call"
	Run    Kind = "line" // a statement has run, or a loop begins a turn
	Test   Kind = "test"
	Answer Kind = "answer" // the code calls a function that it was given
	Leave  Kind = "return"
	Gap    Kind = "gap"
	End    Kind = "end"
)

// A Step is one thing that the code does.
type Step struct {
	Kind      Kind
	Call      *Call // the innermost under way; nil if none is
	File      string
	Line      int
	Variables []Variable // those in scope. In a Leave, those that the call was given or shares
	Before    int        // the step whose variables these are set against, or -1
	Touched   []Touch
	Queens    []int // on the board, if there is one

	code    string // of the statement or the condition
	held    bool
	cut     *search.Cut // if the condition has just cut the search
	refusal *Call       // the row that says so
	text    string      // of a Gap or an End, or of a focus
}

// Returns reports whether a step's variables are those on return, set against those on entry.
func (s Step) Returns() bool { return s.Kind == Leave || s.Kind == End && s.Before >= 0 }

// A Variable is one, or a field of one, at some step.
type Variable struct {
	Name  string
	Value *Value

	root  int // as the recorder knows it
	field string
	hash  int // of the whole value, on entry and on return
}

// A Touch is an element that a step reads or writes.
type Touch struct {
	Name string
	Path []int

	*index
}

// A Call is one of a function.
type Call struct {
	Label        string // such as "fib(n=2)"
	Choice       string // the same for the tree, with only what sets it apart from its parent
	Result       string // as it follows the label: " = 1"
	Caller       *Call
	FromFile     string
	From         int // the line that called it
	Enter, Leave int // steps; Leave is past the last if it never returned

	Row     *Call // itself if it is in the tree, or else the nearest caller that is
	Parent  *Call // in the tree
	Depth   int
	Level   int      // among the calls of recursive functions; -1 if it is not within one
	Last    bool     // of its parent's rows
	Refused bool     // it is no call, but some choices that a condition refused
	Again   *Call    // an earlier call with the same arguments and the same choices made
	Left    []string // what it did not put back
	Faulty  bool     // and the code fails, so that may be why

	*function
	number      int
	spawned     bool
	references  int // a hash of the pointers and functions that it is given
	entry, exit []Variable
	results     []*Value
	children    []*Call
	refusals    []*Call
	cutBy       string // the condition that ended it, or that refused it
	latest      int    // step of its own
}

// Func returns the name of the function, and a number that no other has.
func (c *Call) Func() (string, int) { return c.name, c.id }

// Handed reports whether the call is of a function that the code was given.
func (c *Call) Handed() bool { return c.given && !c.Refused }

// RowAt returns the row of the tree that a step is about, or nil.
func (t *Trace) RowAt(i int) *Call {
	switch step := t.Steps[i]; {
	case step.refusal != nil:
		return step.refusal
	case step.Call != nil:
		return step.Call.Row
	}
	return nil
}

// Head returns how many steps come before any gap.
func (t *Trace) Head() int {
	return slices.IndexFunc(t.Steps, func(s Step) bool { return s.Kind == Gap || s.Kind == End })
}

// Last returns the step that ends the trace.
func (t *Trace) Last() Step { return t.Steps[len(t.Steps)-1] }

func find(variables []Variable, name string) *Value {
	for _, v := range variables {
		if v.Name == name {
			return v.Value
		}
	}
	return nil
}
