package remote

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/internal/run/wire"
	"eightqueens/tools/internal/source"
)

// A Fault is a call that did not return, through the learner's doing.
type Fault struct {
	Mistake string
	What    string // what happened, worded to follow the call: "panicked..."
	Reason  string // of a panic, in the runtime's words
	Why     string // the likely cause

	At       source.Position // the learner's line that it is about, if one is known
	Loop     bool            // that line is a loop which was still turning
	TooLarge bool            // it handed back more than a call may
}

func newFault(mistake, what, why string) *Fault {
	return &Fault{Mistake: mistake, What: what, Why: why}
}

// Error says what happened, on one line.
func (f *Fault) Error() string { return strings.TrimSpace(f.What + " " + f.Reason) }

// Line is like Error, with the likely cause after it.
func (f *Fault) Line() string {
	if f.Why == "" {
		return f.Error()
	}
	return strings.TrimSuffix(f.Error(), ".") + ". " + f.Why
}

// Block is like Error, with the reason for a panic set apart.
func (f *Fault) Block() string {
	if f.Reason == "" {
		return f.What
	}
	return f.What + "\n\n    " + f.Reason
}

// ownLine matches a line of a traceback in one of the learner's files. Only those
// have a relative path, and those that kata generates begin with a dot.
const ownLine = `\n\t(?:\./)?((?:[^/\\\n.:$][^/\\\n:]*/)*[^/\\\n.][^/\\\n]*\.go:\d+)`

var (
	ownFrame  = lazy.Regexp(ownLine)
	asleep    = lazy.Regexp(`\ngoroutine .*\[sleep.*(\n.+)*` + ownLine)
	atWork    = lazy.Regexp(`\ngoroutine .*\[(running|runnable|syscall|preempted|GC ).*(\n.+)*` + ownLine)
	cause     = lazy.Regexp(`(?:panic|fatal error): (?:runtime error: )?(.*)`)
	memoryOut = lazy.Regexp(`out of memory|cannot allocate memory`)
)

// explainEnd explains why reading from the driver failed with readErr.
func (p *Process) explainEnd(readErr error) error {
	if errors.Is(readErr, wire.ErrTooLong) || errors.Is(readErr, wire.ErrMalformed) {
		p.stop(readErr)
	}
	exit := p.cmd.Wait()
	p.crashed = true
	dump := string(p.stderr.tail)
	frame := ownFrame().FindStringSubmatch(dump)
	if frame == nil {
		return p.explainExit(exit, dump, "")
	}
	err := p.explainExit(exit, dump, " at "+frame[1])
	if fault, ok := errors.AsType[*Fault](err); ok {
		fault.At = source.ParsePosition(frame[1])
	}
	return err
}

func (p *Process) explainExit(exit error, dump, at string) error {
	state := p.cmd.ProcessState
	switch stopped := context.Cause(p.ctx); {
	case stopped == nil && state.Exited():
		return crash(dump, at)
	case stopped == nil:
		return fmt.Errorf("the driver was ended from outside (%w); try again", exit)
	case errors.Is(stopped, errPrints):
		return newFault("output-flood", "printed without end, and was stopped"+at+".", "Look for a print in a loop that never ends.")
	case errors.Is(stopped, wire.ErrTooLong):
		fault := newFault("output-flood", "handed back a megabyte of values, and was stopped"+at+".", "No right answer is nearly so large. Look for a loop that gives the same answers again and again.")
		fault.TooLarge = true
		return fault
	case !errors.Is(stopped, errStuck):
		return stopped
	case state.UserTime()+state.SystemTime() > patience/3:
		return newFault("endless-loop", "was still working when it was stopped"+at+".", "Look for a loop that never ends, or a huge job given to the standard library.")
	case asleep().MatchString(dump), at != "" && !atWork().MatchString(dump):
		return newFault("deadlock", "was still waiting when it was stopped"+at+".", "Nothing in a lesson needs to sleep or wait for a timer.")
	}
	return fmt.Errorf("a call got too little processor time to finish in %v; try again when the machine is less busy", patience)
}

// crash explains a driver that ended by itself, from what the runtime printed.
func crash(dump, at string) *Fault {
	causes := cause().FindAllStringSubmatch(dump, -1)
	if causes == nil {
		return newFault("panic", "ended the program instead of returning.", "log.Fatal does that. Return an answer instead.")
	}
	reason := clip(strings.TrimSuffix(causes[len(causes)-1][1], " [recovered, repanicked]"))
	switch {
	case strings.Contains(reason, "all goroutines are asleep"), strings.Contains(reason, "all goroutines in bubble are blocked"):
		return newFault("deadlock", "waits for ever"+at+".", "Every goroutine is waiting for another. Look for a channel that nobody reads or closes, a lock that stays locked, or a Wait without its Done.")
	case strings.Contains(reason, "stack overflow"):
		return newFault("endless-recursion", "ran out of stack"+at+".", "A function keeps calling itself. Each call must come closer to a base case that returns.")
	case memoryOut().MatchString(reason):
		return newFault("memory", "ran out of memory"+at+".", "Look for a slice or map that grows without end, or one that is made far too large.")
	}
	return &Fault{Mistake: "panic", What: "panicked" + at + ":", Reason: reason, Why: panicAdvice(reason)}
}

// panicAdvice says what a panic means. It does not choose among its causes: an
// index that is too large looks just like a slice that is too short.
func panicAdvice(reason string) string {
	switch {
	case strings.Contains(reason, "index out of range [-"):
		return "An index went below 0, and the first entry of a slice is at 0."
	case strings.Contains(reason, "with length 0"):
		return "The slice has no entries at this point, so no index is in range."
	case strings.Contains(reason, "index out of range"):
		return "The last index is one less than the length. Either this index goes too far, or the slice or array is too short for it."
	case strings.Contains(reason, "nil map"):
		return "A map must be made with make before you write to it."
	}
	return ""
}
