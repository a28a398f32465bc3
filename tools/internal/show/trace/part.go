package trace

import (
	"fmt"
	"slices"
)

// part opens the trace where it first does something else than the mended code does.
// Conditions are not compared, since an edit may add one that changes nothing.
func (t *Trace) part(mended *Trace, req Request) {
	agreed := -1
	for i, j := t.nextDeed(0), mended.nextDeed(0); ; i, j = t.nextDeed(i+1), mended.nextDeed(j+1) {
		mine, theirs := t.Steps[i], mended.Steps[j]
		switch same := t.deed(mine) == mended.deed(theirs); {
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
		// A condition on that line may be what turned the run.
		turn := slices.IndexFunc(t.Steps[agreed+1:i], func(s Step) bool { return s.Line == req.Line && s.Kind == Test })
		if turn >= 0 && mine.Line != req.Line {
			i = agreed + 1 + turn
		}
		if t.Focus != nil && t.Focus.Text != "" {
			t.Remarks = slices.Insert(t.Remarks, 0, t.Focus.Heading+". "+t.Focus.Text)
		}
		t.focusOn(i, "The run goes astray", text)
		return
	}
}

// nextDeed returns the first step from i on that does more than look.
func (t *Trace) nextDeed(i int) int {
	for t.Steps[i].Kind != End && t.deed(t.Steps[i]) == "" {
		i++
	}
	return i
}

// deed says what a step does, in a way that does not depend on how the source is laid out.
func (t *Trace) deed(step Step) string {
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
