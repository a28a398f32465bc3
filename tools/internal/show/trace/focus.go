package trace

import (
	"fmt"
	"slices"
	"strings"

	"eightqueens/tools/internal/show/view"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

// conclude says what there is to see, and chooses the step to open at.
func (t *Trace) conclude(req Request, counted run) {
	var first *Call // to return with something not put back
	leftovers := 0
	for _, c := range t.Tree {
		if c.Left == nil {
			continue
		}
		leftovers++
		if first == nil || c.Leave < first.Leave {
			first = c
		}
	}
	if t.Cut > 0 {
		t.remark("The run is too long to keep whole. You see its start and its end, and %s steps between them are left out.", words.Number(t.Cut))
	} else if t.Stopped {
		t.remark("You see the first %s steps of the run.", words.Number(len(t.Steps)-1))
	}
	if counted.cutOff {
		t.remark("%s", limitMet(counted, req.Right))
	}
	if first != nil && req.Fails {
		t.focusOn(min(first.Leave, len(t.Steps)-1), "Not put back", fmt.Sprintf("In %s, %s. A search has to undo each choice before it tries the next, unless the mark is meant to stay.", first.Label, first.Left[0]))
	} else if first != nil {
		t.remark("%s left a change in place. In %s, %s.", t.seen(leftovers), first.Label, first.Left[0])
	}
	if repeats := t.avoidable(); repeats > 0 && (counted.cutOff || !counted.ranAway()) {
		t.remark("%s had the same arguments and shared state as an earlier one. A table of the results so far could answer those at once: that is memoising.", t.seen(repeats))
	}
	if counted.fault != nil && !counted.cutOff && (t.Focus == nil || !counted.ranAway()) {
		t.focusOn(len(t.Steps)-1, "It does not return", "")
	}
}

// focusOn has the replay open at a step. If the call did not return, that is said there too.
func (t *Trace) focusOn(step int, heading, text string) {
	t.Focus = &view.Focus{Step: step, Heading: heading, Text: text}
	if !t.Whole {
		t.Crash = t.Last().text
	}
}

// seen counts some of the calls in the trace, which may be fewer than in the run.
func (t *Trace) seen(calls int) string {
	if t.Cut > 0 || t.Stopped {
		return "At least " + words.Count(calls, "call")
	}
	return words.Count(calls, "call")
}

func (t *Trace) remark(format string, args ...any) {
	t.Remarks = append(t.Remarks, fmt.Sprintf(format, args...))
}

// limitMet says why a run was cut off, and claims no more than is known.
func limitMet(r run, right bool) string {
	text := "The run is longer than a replay can follow"
	if r.fault.Mistake == "output-flood" {
		text = "The run gives more output than a replay has room for"
	}
	if right {
		return text + ". Try a smaller call."
	}
	if r.loop != "" {
		text += ", and was stopped in the loop at " + words.Plain(r.loop)
	}
	return text + ". Either it has no end, or the call is too large: try a smaller one."
}

// Fails adds what the grader says of the code. This says that it is about this very call.
func (t *Trace) Fails(failure judge.Verdict, this bool) {
	t.Check = failure.Name + "\n\n" + failure.Message
	what, _, _ := strings.Cut(failure.Message, "\n")
	switch {
	case !this:
		t.Check += "\n\nThat is not about the call that is replayed here."
	case t.Whole && t.Focus == nil:
		t.focusOn(len(t.Steps)-1, "This call fails its check", words.Clip(what, 400))
	case t.Whole:
		t.Remarks = slices.Insert(t.Remarks, 0, "This call fails its check: "+words.Clip(what, 400))
	}
}

// focusOnDivergence opens the trace where it first does something else than the mended code does.
// Conditions are not compared, since an edit may add one that changes nothing.
func (t *Trace) focusOnDivergence(mended *Trace, req Request) {
	agreed := -1
	for i, j := t.nextAction(0), mended.nextAction(0); ; i, j = t.nextAction(i+1), mended.nextAction(j+1) {
		mine, theirs := t.Steps[i], mended.Steps[j]
		switch same := t.action(mine) == mended.action(theirs); {
		case mine.Kind == Gap || theirs.Kind == Gap || mine.Kind == End && (same || t.Stopped) || theirs.Kind == End && mended.Stopped:
			return
		case same:
			agreed = i
			continue
		}
		text := fmt.Sprintf("A small change at line %d makes every check pass. Up to here, the code does the same with it as without.", req.Line)
		if req.Reveal {
			text += " With it, what comes next is: " + mended.Caption(j)
		}
		if t.Focus != nil && t.Focus.Text != "" {
			t.Remarks = slices.Insert(t.Remarks, 0, t.Focus.Heading+". "+t.Focus.Text)
		}
		t.focusOn(t.turningPoint(agreed, i, req.Line, mended.changedNames(theirs)), "The run goes astray", text)
		return
	}
}

// turningPoint returns the step that best shows why a run differs from the mended one, which
// agrees up to one step and differs at another. There, the mended run changes some variables.
func (t *Trace) turningPoint(agreed, differs, line int, changed []string) int {
	if t.Steps[differs].Line == line {
		return differs
	}
	// A condition on that line may be what turned the run.
	if turn := slices.IndexFunc(t.Steps[agreed+1:differs], func(s Step) bool { return s.Line == line && s.Kind == Test }); turn >= 0 {
		return agreed + 1 + turn
	}
	// Or a statement is missing, and the next step is about something else.
	for i := differs - 1; i >= max(agreed, 0) && changed != nil; i-- {
		if step := &t.Steps[i]; step.Line == line && step.Kind == Run {
			step.pointAt(changed)
			return i
		}
	}
	return differs
}

// pointAt makes a step one about some variables.
func (s *Step) pointAt(names []string) {
	var texts []string
	for _, name := range names {
		if v := find(s.Variables, name); v != nil {
			texts = append(texts, name+" stays "+brief(v))
		}
	}
	if texts != nil {
		s.text = "After this line, " + strings.Join(texts, ", and ") + "."
		s.Variables = putFirst(s.Variables, func(v Variable) bool { return slices.Contains(names, v.Name) })
		s.Before = -1
	}
}

// changedNames returns the variables that a statement gives another value.
func (t *Trace) changedNames(step Step) (names []string) {
	if step.Kind != Run || step.Before < 0 {
		return nil
	}
	for _, v := range step.Variables {
		if was := find(t.Steps[step.Before].Variables, v.Name); was != nil && was != v.Value {
			names = append(names, v.Name)
		}
	}
	return names
}

// nextAction returns the first step from i on that does more than look.
func (t *Trace) nextAction(i int) int {
	for t.Steps[i].Kind != End && t.action(t.Steps[i]) == "" {
		i++
	}
	return i
}

// action says what a step does, in a way that does not depend on how the source is laid out.
func (t *Trace) action(step Step) string {
	switch step.Kind {
	case Enter, Answer:
		return step.Call.Label
	case Leave:
		return "return " + list(step.Call.results, 1000)
	case Run, Test:
		return t.effect(step)
	}
	return step.text
}
