package queens

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"eightqueens/tools/build"
	"eightqueens/tools/course"
	"eightqueens/tools/instrument"
	"eightqueens/tools/wire"
	"eightqueens/tools/words"
)

// A Frame is a call under way, at one moment. It never changes.
type Frame struct {
	Caller *Frame
	Call   string // "place(queens, row=2)"
	File   string // "" in a lesson that the learner imports
	Line   int

	site  int // the one that opens its function
	depth int // on Go's own stack
}

// Own returns the innermost frame that is in the learner's source, or nil.
func (f *Frame) Own() *Frame {
	for f != nil && f.File == "" {
		f = f.Caller
	}
	return f
}

// at returns f moved on to a line.
func (f *Frame) at(file string, line int) *Frame {
	if f == nil || f.File != file || file == "" {
		return f
	}
	moved := *f
	moved.Line = line
	return &moved
}

// atPosition is at, for text that starts with "file:line".
func (f *Frame) atPosition(text string) *Frame {
	file, rest, _ := strings.Cut(text, ":")
	line, err := strconv.Atoi(rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))])
	if err != nil {
		return f
	}
	return f.at(file, line)
}

// within returns the innermost frame that is no deeper than depth.
func (f *Frame) within(depth int) *Frame {
	for f != nil && f.depth > depth {
		f = f.Caller
	}
	return f
}

// recursive reports whether some function is on the stack twice.
func (f *Frame) recursive() bool {
	seen := map[int]bool{}
	for ; f != nil && !seen[f.site]; f = f.Caller {
		seen[f.site] = true
	}
	return f != nil
}

// A test is one call of safety.Safe, and where the code was around it.
type test struct {
	queens []int
	row    int

	before  *Frame // the last branch taken since the test before, if any
	asked   *Frame // the call itself
	acted   *Frame // the first call that followed it, or else the last branch
	settled *Frame // the last branch before a loop turned again
}

// safety is the lesson whose Safe every search calls.
const safety course.Lesson = "01-safety"

// follow picks the tests out of a trace, and works out the call stack at each.
// It also returns the stack at the end.
func follow(program *build.Program, trace []wire.Event, n int, branchLines map[int]int) (tests []test, stack *Frame) {
	safe := program.Entry(safety, "Safe")
	latest := new(test)
	var branch *Frame
	var called, looped bool // since the latest test
	for _, event := range trace {
		site, own := program.Site(event.Site)
		inSafety := !own && site.File == safety.File()
		if !own {
			site.File = ""
		}
		switch {
		case event.Site == safe:
			stack = stack.within(event.Depth - 1).atPosition(event.Caller)
			tests = append(tests, test{event.Args[0], event.Args[1][0], branch, stack, stack, stack})
			latest, branch, called, looped = &tests[len(tests)-1], nil, false, false
		case inSafety:
		case site.Kind == instrument.Func:
			caller := stack.within(event.Depth - 1).atPosition(event.Caller)
			stack = &Frame{caller, callText(site, event.Args, n), site.File, site.Line, event.Site, event.Depth}
			if !called && !looped {
				latest.acted, called = caller, true
			}
		case site.Kind == instrument.Loop:
			stack, looped = stack.within(event.Depth).at(site.File, site.Line), true
		default:
			stack = stack.within(event.Depth).at(site.File, cmp.Or(branchLines[event.Site], site.Line))
			if branch = stack; !looped {
				latest.settled = stack
			}
			if !called && !looped {
				latest.acted = stack
			}
		}
	}
	return tests, stack
}

// callText writes a call with the values of its numbers. A slice as long as the
// board is left out: its later entries are leftovers, and would only confuse.
func callText(site instrument.Site, args [][]int, n int) string {
	params := make([]string, len(site.Params))
	for i, param := range site.Params {
		switch params[i] = param.Name; {
		case !param.Slice && len(args[i]) == 1:
			params[i] += fmt.Sprint("=", args[i][0])
		case param.Slice && len(args[i]) < n:
			params[i] += fmt.Sprint("=", args[i])
		}
	}
	return words.Plain(site.Func + "(" + strings.Join(params, ", ") + ")")
}

// recursions returns the most calls that any one function makes of itself.
func recursions(trace []wire.Event, program *build.Program) (most int) {
	calls := map[int]int{}
	for _, event := range trace {
		if site, _ := program.Site(event.Site); site.Kind == instrument.Func && event.Nest > 1 {
			calls[event.Site]++
			most = max(most, calls[event.Site])
		}
	}
	return most
}
