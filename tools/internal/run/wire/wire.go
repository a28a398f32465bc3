// Package wire is the language that kata and a driver speak over a pipe.
//
// It is linked into every driver, so it imports little: encoding/json or gob
// would lengthen the link that follows each save.
package wire

// A Call asks the driver to run one of the learner's functions.
//
// Args holds each argument, encoded. A function or an io.Writer is left empty
// and answered by Callback replies. A *rand.Rand is two seeds. A pointer is the
// name under which the driver returned it, but in a case it is what it points at.
type Call struct {
	Func     string // "safety.Safe", or the name of a function returned earlier
	Args     [][]byte
	Budget   int  // stop after this many steps
	Trace    int  // record this many steps
	Room     int  // bytes that may come back beyond the usual
	Gate     int  // hold each goroutine at this site until no other can move; 0 for none
	Scribble bool // overwrite each board handed over, as its owner may
	Racing   bool // hold each goroutine before its updates, to see a race
	Case     bool // it is a problem's: slices get no spare capacity, and results are watched

	InPlace []int // the arguments of a case that it may change
	Stop    int   // tell a case to stop once it has handed over so many answers; 0 for never

	Trial   bool     // give up cheaply on a call that does not return, and live on
	Fresh   bool     // before a trial, take Choices and start the package variables afresh
	Choices [][2]int // pairs of a slot, and the text that is in force there

	// Further holds the choices of more trials, which the driver makes without waiting to be asked.
	Further [][][2]int
}

// A Kind tells replies apart.
type Kind int

// The kinds of reply.
const (
	Hello     Kind = iota // the driver is up; the learner's code has not run yet
	Callback              // argument Arg was called; kata sends its results, if it has any
	Done                  // the call returned
	Panicked              // the call panicked; the runtime's report follows on standard error
	Exhausted             // the budget ran out; the driver exits
	Abandoned             // a trial panicked or ran out of steps
)

// A Reply is any message from the driver.
type Reply struct {
	Kind   Kind
	Arg    int      // the argument that was called back or mutated
	Values [][]byte // a callback's arguments, or the call's results

	Steps    int
	Overhead int     // of a trial: see driver.Overhead
	Trace    []Event // the first steps, as many as were asked for
	Last     []Event // the steps after the budget ran out

	Mutated       []byte // argument Arg and its spare capacity, if the call changed them
	Before, After []int  // a board that changed after it was handed over
	Shared        bool   // two of the lists returned are the same memory
	Rewrote       bool   // the call changed what the case before it returned
	Circular      bool   // the pointers in a case's answer lead round in a circle
	Late          bool   // a case handed over an answer after it was told to stop
	Goroutines    int    // how many the learner's code has left behind
	Crowd         int    // the most goroutines that stood at the gate at once
	Race          []int  // two sites at which goroutines were about to write one place
}

// An Event is one step of the learner's code.
type Event struct {
	Site   int
	Depth  int     // frames on the stack, at most MaxDepth
	Nest   int     // how many calls of this function are under way
	Caller string  // the "file:line" that called this function
	Args   [][]int // the site's parameters; an int is a slice of one
}

// A Case is a call that a problem's check made, with the solution's answer.
//
// An answer is the arguments that may change, as they are afterwards, then the list of
// all that was handed to a callback or yielded, and then the other results.
type Case struct {
	Func    string   `json:"func"`
	Args    [][]byte `json:"args"`
	Results [][]byte `json:"results"`
	Steps   int      `json:"steps"`
	Line    int      `json:"line"`              // in cases.go
	Mutated bool     `json:"mutated,omitempty"` // the solution changed an argument

	Circular bool `json:"circular,omitempty"` // some pointers lead round in a circle
	Declined bool `json:"declined,omitempty"` // the check's callback returned false
}

// MaxDepth is as far down the stack as an event looks.
const MaxDepth = 200

// LastSteps are recorded past the budget, to see what is going round.
const LastSteps = 2_000

// Spare is the capacity that a slice argument has beyond its length.
const Spare = 2
