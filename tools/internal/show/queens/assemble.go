package queens

import (
	"fmt"
	"slices"
	"strings"

	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/show/view"
	"eightqueens/tools/replay"
	"eightqueens/tools/words"
)

// wasteful lists the mistakes that are in the search although its answers are right.
var wasteful = []string{"no-pruning", "does-not-stop"}

// An assembly turns a run into a replay.
type assembly struct {
	*search
	req     Request
	call    replay.Call
	program *build.Program
	run     run
	style   style
}

func assemble(req Request, call replay.Call, program *build.Program, run run) *Replay {
	r := &Replay{Lesson: req.Lesson, N: req.N, Overview: view.Overview{
		Call:    fmt.Sprintf(call.Text, req.N),
		Sources: view.Sources(req.Files),
		Prints:  words.Plain(run.prints),
	}}
	r.Title = req.Lesson.ID + ", " + r.Whose()
	r.Check = req.verdict(r.Call)
	r.Recurses = run.finally.recursive() || slices.ContainsFunc(run.tests, func(t test) bool { return t.asked.recursive() })

	style, passes := styleOf(run.tests, req.N)
	a := &assembly{newSearch(r), req, call, program, run, style}
	a.partial = run.board != ""
	if !a.take(run.tests, style, passes) {
		a.run.cut = words.Number(MaxSteps) + " steps"
	}
	a.explainSteps()
	a.finish()
	a.blame()
	return r
}

// verdict returns what the grader says, if the lesson fails.
func (req Request) verdict(call string) string {
	if !req.fails() {
		return ""
	}
	text := fmt.Sprintf("%s  %s\n\n%s", req.Lesson, req.Failure.Name, req.Failure.Message)
	if !strings.Contains(text, call) {
		text += "\n\nThat is about another call than the one replayed here, which is " + call + "."
	}
	return text
}

// explainSteps says where the steps come from, unless that is one call of Safe for each square.
func (a *assembly) explainSteps() {
	switch {
	case a.hidesWork():
		a.NoBoard = true
		a.Note = "Your code does more than its tests of squares show. So you see its calls, and not the board."
	case unwritten(a.call, a.program):
		a.Note = "You have not written " + a.call.Func + " yet, so there is no search to show."
	case a.run.lost && a.run.cutOff:
		a.Note = "At this size, your code prints more than a replay has room for. Try a smaller -n."
	case a.run.lost:
		a.Note = "A crash of this kind takes the record of the search with it, so the steps that led up to it cannot be shown."
	case a.run.board != "":
		a.Note = "Your code does not call safety.Safe, so here a square counts as tested when you write it to " + words.Plain(a.run.board) + "."
	case a.style == fullBoard:
		a.Note = "Your code fills the whole board before it tests a square. Each board shows when it is first tested."
	case a.style == everyQueen:
		a.Note = "For each new queen, your code tests those above her again. You see only the last test of each board."
	case len(a.run.tests) == 0:
		a.NoBoard = true
		a.Note = "Your code tests no square that the board can show."
		if where := a.program.Mentions["safety.Safe"]; where != "" {
			a.Note = "Your code never gets as far as its call of safety.Safe (" + words.Plain(where) + ")."
		}
		if a.run.returned() {
			a.show(a.run.boards)
		}
	}
}

// hidesWork reports whether the tests show a pruned tree, and the code's search is another.
func (a *assembly) hidesWork() bool {
	if len(a.run.tests) == 0 || !a.prunes() {
		return false
	}
	shown := len(a.run.tests) + len(a.Nodes)
	busy := a.run.cut == "" && a.run.board == "" && recursions(a.run.trace, a.program) > 2*shown
	return busy || a.style == fullBoard || a.req.Failure.Mistake == "no-pruning"
}

// finish adds the steps that follow the last test.
func (a *assembly) finish() {
	run := a.run
	if run.whole() && (a.call.Goal != replay.AnyOne || a.totals.Solutions == 0) {
		a.unwind()
	}
	stack := run.finally
	if _, where, found := strings.Cut(run.crash, " at "); found {
		stack = stack.atPosition(where)
	} else if run.returned() {
		stack = nil
	}
	a.end(ending(a.Call, run, run.cut), stack, run.whole())
	if !run.returned() && !run.cutOff {
		a.Crash = ending(a.Call, run, "")
	}
	tooLarge := run.cutOff || run.cut != "" && !a.req.fails()
	if tooLarge && a.Note == "" {
		a.Note = "This search is too large to replay whole, so you see only its start. Try a smaller -n."
	}
}

// blame puts the focus on the first wrong step, if there is one.
func (a *assembly) blame() {
	f := a.firstFault()
	if f == nil {
		if a.req.fails() && a.Note == "" {
			a.Note = fmt.Sprintf("No step shown here is wrong, but the lesson fails the check %q.", a.req.Failure.Name)
		}
		return
	}
	a.Focus = &view.Focus{Step: f.Step, Heading: a.heading(f.Step), Text: f.Text}
	a.Want = f.Want
}

func (a *assembly) firstFault() *fault {
	run, mistake := a.run, a.req.Failure.Mistake
	wrongAnswer := !run.answer.right && (a.req.fails() || !run.cutOff)
	reviewed := wrongAnswer || slices.Contains(wasteful, mistake)
	if a.style == fullBoard { // its steps are wrong only where the lesson asks for pruning
		reviewed = mistake == "no-pruning"
	}
	if reviewed {
		v := review{Replay: a.Replay, goal: a.call.Goal, answer: run.answer, whole: run.whole()}
		if f := v.firstWrong(); f != nil {
			return f
		}
	}
	if wrongAnswer && !run.cutOff && (!run.endless || strings.HasPrefix(mistake, "endless")) {
		return wrongEnding(a.Replay, run, reviewed)
	}
	return nil
}

func (a *assembly) heading(step int) string {
	text := fmt.Sprintf("Step %s goes wrong", words.Number(step))
	if a.Steps[step].Kind == End {
		text = "It goes wrong at the end"
	}
	// The grader's name is for what it saw, which may be another fault at another size.
	failure := a.req.Failure
	if failure.Mistake != "" && (!a.req.sized || strings.Contains(failure.Message, a.Call)) {
		text += " (" + failure.Mistake + ")"
	}
	return text
}

// ending says how the call ended, and why the replay does if that is sooner.
func ending(call string, run run, cut string) string {
	text := call + " " + run.answer.text
	switch {
	case run.cutOff:
		text = call + " was still running when the replay stopped it."
	case run.endless:
		text = strings.TrimSpace(call + " was still running. " + words.Plain(run.loop))
	case run.crash != "":
		text = words.Plain(run.crash)
	}
	if cut != "" {
		text = "The replay is cut here, at its limit of " + cut + ". " + text
	}
	return text
}
