package replay

import (
	"fmt"
	"slices"
	"strings"

	"eightqueens/tools/build"
	"eightqueens/tools/judge"
	"eightqueens/tools/submission"
	"eightqueens/tools/words"
)

// wasteful lists the mistakes that are in the search although its answers are right.
var wasteful = []string{"no-pruning", "does-not-stop"}

// tell turns a run into a replay.
func tell(req Request, call Call, program *build.Program, run run) *Replay {
	r := &Replay{Lesson: req.Lesson, Call: fmt.Sprintf(call.Text, req.N), N: req.N, Prints: words.Plain(run.prints)}
	for _, f := range req.Files {
		r.Sources = append(r.Sources, submission.File{Name: words.Plain(f.Name), Data: []byte(words.Plain(strings.ReplaceAll(string(f.Data), "\r\n", "\n")))})
	}
	failing := req.Failure.Status == judge.Fail
	if failing {
		r.Check = fmt.Sprintf("%s  %s\n\n%s", req.Lesson, req.Failure.Name, req.Failure.Message)
	}

	tests, finally := follow(program, run.trace, r.N, branchLines(program, req.Files))
	r.Recurses = finally.recursive() || slices.ContainsFunc(tests, func(t test) bool { return t.asked.recursive() })
	s := newSearch(r)
	cut := ""
	if len(run.trace) >= traceLimit(r.N) {
		cut = words.Number(traceLimit(r.N)) + " calls, branches and turns of a loop"
	}
	if !s.take(tests) {
		cut = words.Number(MaxSteps) + " steps"
	}
	switch {
	case call.unwritten(program):
		r.Note = "You have not written " + call.Func + " yet, so there is no search to show."
	case run.lost:
		r.Note = "A crash of this kind takes the record of the search with it, so the steps that led up to it cannot be shown."
	case len(tests) == 0 && run.returned():
		r.Note = "Your code never calls safety.Safe. The replay sees a search only through those calls, so there is little to show. To see every step, test each square with it."
		s.show(run.boards)
	case len(tests) == 0:
		r.Note = "Your code stopped without one call of safety.Safe. The replay sees a search only through those calls, so there is little to show."
	}
	whole := run.returned() && cut == ""
	if whole && (call.Goal != AnyOne || s.totals.Solutions == 0) {
		s.unwind()
	}
	if _, where, found := strings.Cut(run.crash, " at "); found {
		finally = finally.atPosition(where)
	} else if run.returned() {
		finally = nil
	}
	s.end(ending(r.Call, run, cut), finally, whole)
	if cut != "" && !failing && r.Note == "" {
		r.Note = "This search is too large to replay whole, so you see only its start. Try a smaller -n."
	}

	wrongAnswer := !run.answer.right && (failing || !run.endless)
	if wrongAnswer || slices.Contains(wasteful, req.Failure.Mistake) {
		r.Wrong = review{Replay: r, goal: call.Goal, answer: run.answer, whole: whole}.firstWrong()
	}
	if r.Wrong == nil && wrongAnswer && (!run.endless || strings.HasPrefix(req.Failure.Mistake, "endless")) {
		r.Wrong = wrongEnding(r, run, whole)
	}
	if r.Wrong != nil {
		r.Wrong.Heading = heading(r, req.Failure.Mistake)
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
	case run.endless:
		text = call + " was still running."
	case run.crash != "":
		text = words.Plain(run.crash)
	}
	if cut != "" {
		text = "The replay is cut here, at its limit of " + cut + ". " + text
	}
	return text
}
