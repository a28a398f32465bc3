package queens

import (
	"fmt"
	"slices"
	"strings"

	"eightqueens/tools/build"
	"eightqueens/tools/judge"
	"eightqueens/tools/replay"
	"eightqueens/tools/submission"
	"eightqueens/tools/words"
)

// wasteful lists the mistakes that are in the search although its answers are right.
var wasteful = []string{"no-pruning", "does-not-stop"}

// tell turns a run into a replay.
func tell(req Request, call replay.Call, program *build.Program, run run) *Replay {
	r := &Replay{Lesson: req.Lesson, Call: fmt.Sprintf(call.Text, req.N), N: req.N, Prints: words.Plain(run.prints)}
	for _, f := range req.Files {
		r.Sources = append(r.Sources, submission.File{Name: words.Plain(f.Name), Data: []byte(words.Plain(strings.ReplaceAll(string(f.Data), "\r\n", "\n")))})
	}
	failing := req.Failure.Status == judge.Fail
	if failing {
		if r.Check = fmt.Sprintf("%s  %s\n\n%s", req.Lesson, req.Failure.Name, req.Failure.Message); !strings.Contains(r.Check, r.Call) {
			r.Check += "\n\nThat is about another call than the one replayed here, which is " + r.Call + "."
		}
	}

	tests, finally, cut := run.tests, run.finally, run.cut
	r.Recurses = finally.recursive() || slices.ContainsFunc(tests, func(t test) bool { return t.asked.recursive() })
	s := newSearch(r)
	s.partial = run.board != ""
	style, passes := styleOf(tests, req.N)
	if !s.take(tests, style, passes) {
		cut = words.Number(MaxSteps) + " steps"
	}
	switch {
	case unwritten(call, program):
		r.Note = "You have not written " + call.Func + " yet, so there is no search to show."
	case run.lost && run.cutOff:
		r.Note = "At this size, your code prints more than a replay has room for. Try a smaller -n."
	case run.lost:
		r.Note = "A crash of this kind takes the record of the search with it, so the steps that led up to it cannot be shown."
	case run.board != "":
		r.Note = "Your code does not call safety.Safe, so here a square counts as tested when you write it to " + words.Plain(run.board) + "."
	case style == fullBoard:
		r.Note = "Your code fills the whole board before it tests a square. Each board shows when it is first tested."
	case style == everyQueen:
		r.Note = "For each new queen, your code tests those above her again. You see only the last test of each board."
	case len(tests) == 0:
		if r.Note, r.Blind = "Your code tests no square that the board can show.", true; program.Mentions["safety.Safe"] != "" {
			r.Note = "Your code never gets as far as its call of safety.Safe (" + words.Plain(program.Mentions["safety.Safe"]) + ")."
		}
		if run.returned() {
			s.show(run.boards)
		}
	}
	busy := cut == "" && run.board == "" && recursions(run.trace, program) > 2*(len(tests)+len(r.Nodes))
	unpruned := req.Failure.Mistake == "no-pruning" || style == fullBoard || busy
	if unpruned && len(tests) > 0 && s.prunes() {
		r.Note, r.Blind = "Your code does more than its tests of squares show. So you see its calls, and not the board.", true
	}
	whole := run.returned() && cut == ""
	if whole && (call.Goal != replay.AnyOne || s.totals.Solutions == 0) {
		s.unwind()
	}
	if _, where, found := strings.Cut(run.crash, " at "); found {
		finally = finally.atPosition(where)
	} else if run.returned() {
		finally = nil
	}
	s.end(ending(r.Call, run, cut), finally, whole)
	if !run.returned() && !run.cutOff {
		r.Crash = ending(r.Call, run, "")
	}
	if (cut != "" && !failing || run.cutOff) && r.Note == "" {
		r.Note = "This search is too large to replay whole, so you see only its start. Try a smaller -n."
	}

	wrongAnswer := !run.answer.right && (failing || !run.cutOff)
	reviewed := wrongAnswer || slices.Contains(wasteful, req.Failure.Mistake)
	if style == fullBoard { // its steps are wrong only where the lesson asks for pruning
		reviewed = req.Failure.Mistake == "no-pruning"
	}
	if reviewed {
		r.Wrong = review{Replay: r, goal: call.Goal, answer: run.answer, whole: whole}.firstWrong()
	}
	if r.Wrong == nil && wrongAnswer && !run.cutOff && (!run.endless || strings.HasPrefix(req.Failure.Mistake, "endless")) {
		r.Wrong = wrongEnding(r, run, whole, reviewed)
	}
	if r.Wrong != nil {
		// The grader's name is for what it saw, which may be another fault at another size.
		mistake := req.Failure.Mistake
		if !strings.Contains(req.Failure.Message, r.Call) && req.sized {
			mistake = ""
		}
		r.Wrong.Heading = heading(r, mistake)
	} else if failing && r.Note == "" {
		r.Note = fmt.Sprintf("No step shown here is wrong, but the lesson fails the check %q.", req.Failure.Name)
	}
	return r
}

func heading(r *Replay, mistake string) string {
	text := fmt.Sprintf("Step %s goes wrong", words.Number(r.Wrong.Step))
	if r.Steps[r.Wrong.Step].Kind == End {
		text = "It goes wrong at the end"
	}
	if mistake != "" {
		text += " (" + mistake + ")"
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
