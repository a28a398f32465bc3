package queens

import (
	"cmp"
	"context"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strconv"
	"strings"

	"eightqueens/tools/board"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/run/instrument"
	"eightqueens/tools/internal/run/wire"
	"eightqueens/tools/internal/show/trace"
	"eightqueens/tools/internal/source"
	"eightqueens/tools/replay"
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
const safety = "01-safety"

// follow picks the tests out of a trace, and works out the call stack at each.
// It also returns the stack at the end.
func follow(program *build.Program, trace []wire.Event, n int, branchLines map[int]int) (tests []test, stack *Frame) {
	safe := program.Entry(safety, "Safe")
	latest := new(test)
	var branch *Frame
	var called, looped bool // since the latest test
	for _, event := range trace {
		site, own := program.Site(event.Site)
		inSafety := !own && site.File == "safety.go"
		if !own {
			site.File = ""
		}
		switch {
		case event.Site == safe:
			stack = stack.within(event.Depth - 1).atPosition(event.Caller)
			tests = append(tests, test{event.Args[0], event.Args[1][0], branch, stack, stack, stack})
			latest = &tests[len(tests)-1]
			branch = nil
			called = false
			looped = false
		case inSafety:
		case site.Kind == instrument.Func:
			caller := stack.within(event.Depth - 1).atPosition(event.Caller)
			stack = &Frame{caller, callText(site, event.Args, n), site.File, site.Line, event.Site, event.Depth}
			if !called && !looped {
				latest.acted = caller
				called = true
			}
		case site.Kind == instrument.Loop:
			stack = stack.within(event.Depth).at(site.File, site.Line)
			looped = true
		default:
			stack = stack.within(event.Depth).at(site.File, cmp.Or(branchLines[event.Site], site.Line))
			branch = stack
			if !looped {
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
		params[i] = param.Name
		switch {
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

// branchLines returns the line of the first statement in each of the learner's
// branches, by site. The site's own line is that of its if or case, but "row--"
// tells a viewer more than the condition above it does.
func branchLines(program *build.Program, sources []source.File) map[int]int {
	type place struct {
		file string
		line int
	}
	bodies := map[place][]int{} // an if may open two: its own, and its else
	for _, source := range sources {
		fset := token.NewFileSet()
		file, _ := parser.ParseFile(fset, source.Name, source.Data, parser.SkipObjectResolution) // it has compiled
		for node := range ast.Preorder(file) {
			at := place{source.Name, fset.Position(node.Pos()).Line}
			add := func(body []ast.Stmt) {
				line := at.line
				if len(body) > 0 {
					line = fset.Position(body[0].Pos()).Line
				}
				bodies[at] = append(bodies[at], line)
			}
			switch node := node.(type) {
			case *ast.CaseClause:
				add(node.Body)
			case *ast.IfStmt:
				add(node.Body.List)
				if block, ok := node.Else.(*ast.BlockStmt); ok {
					add(block.List)
				}
			}
		}
	}

	lines := map[int]int{}
	for number := 0; ; number++ {
		site, own := program.Site(number)
		if !own {
			return lines
		}
		if at := (place{site.File, site.Line}); site.Kind == instrument.Branch && len(bodies[at]) > 0 {
			lines[number] = bodies[at][0]
			bodies[at] = bodies[at][1:]
		}
	}
}

// followWrites follows a search that does without safety.Safe. A square counts as tested
// when the code writes it to its board.
func (r *run) followWrites(ctx context.Context, tc *build.Toolchain, req Request, call replay.Call) {
	t, err := trace.Record(ctx, tc, trace.Request{Lesson: req.Lesson, Files: req.Files, Call: fmt.Sprintf(call.Text, req.N), Queens: true, Endless: true})
	if err != nil { // then the replay goes on without them
		return
	}
	var tests []test
	for _, move := range t.Moves {
		if move.Step > t.Head() {
			break
		}
		step := t.Steps[move.Step]
		at := frameOf(step.Call, step.File, step.Line)
		tests = append(tests, test{queens: move.Queens, row: len(move.Queens) - 1, asked: at, acted: at, settled: at})
	}
	whole := t.Cut == 0 && !t.Stopped
	solves := slices.ContainsFunc(tests, func(t test) bool { return board.Flaw(req.N, t.queens) == "" })
	if tests == nil || whole && r.answer.right && !solves && solutions(req.N) != nil {
		return // the answer comes from elsewhere, so that variable is no board
	}
	r.tests = tests
	r.board = t.Board
	r.cut = ""
	if !whole {
		r.cut = "statements for code with a test of its own"
	}
}

func frameOf(c *trace.Call, file string, line int) *Frame {
	if c == nil {
		return nil
	}
	_, function := c.Func()
	return &Frame{Caller: frameOf(c.Caller, c.FromFile, c.From), Call: c.Label, File: file, Line: line, site: function}
}
