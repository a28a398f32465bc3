package trace

import (
	"fmt"
	"slices"
	"strings"

	"eightqueens/tools/internal/show/view"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

// sumUp says what there is to see, and chooses the step to open at.
func (t *Trace) sumUp(req Request, counted run) {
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
		t.remark("The run is too long to keep whole. You see its start and its end, and %s steps between them are left out. The counts are of what you see.", words.Number(t.Cut))
	} else if t.Stopped {
		t.remark("You see the first %s steps of the run.", words.Number(len(t.Steps)-1))
	}
	if counted.cutOff {
		t.remark("%s", limitMet(counted, req.Right))
	}
	if first != nil && req.Fails {
		t.focusOn(min(first.Leave, len(t.Steps)-1), "Not put back", fmt.Sprintf("In %s, %s. A search has to undo each choice before it tries the next, unless the mark is meant to stay.", first.Label, first.Left[0]))
	} else if first != nil {
		t.remark("%s left a change in place. In %s, %s.", words.Count(leftovers, "call"), first.Label, first.Left[0])
	}
	if repeats := t.avoidable(); repeats > 0 && (counted.cutOff || !counted.ranAway()) {
		t.remark("%s had the same arguments and shared state as an earlier one. A table of the results so far could answer those at once: that is memoising.", words.Count(repeats, "call"))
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
		t.focusOn(len(t.Steps)-1, "This call fails its check", clip(what, 400))
	case t.Whole:
		t.Remarks = slices.Insert(t.Remarks, 0, "This call fails its check: "+clip(what, 400))
	}
}

// Totals counts the calls and the steps.
func (t *Trace) Totals() string {
	shown, helpers := 0, 0
	for _, c := range t.calls {
		if c.Row != c {
			helpers++
		} else if !c.given {
			shown++
		}
	}
	text := words.Count(shown, "call") + " in the tree"
	if helpers > 0 {
		text += ", " + words.Count(helpers, "helper call") + " folded away"
	}
	return text + ", " + words.Count(len(t.Steps)-1, "step")
}

// Counts returns the totals, and the calls on each level.
func (t *Trace) Counts() string {
	const most = 30
	var levels []string
	for _, n := range t.Levels[:min(len(t.Levels), most)] {
		levels = append(levels, words.Number(n))
	}
	if len(t.Levels) > most {
		levels = append(levels, fmt.Sprintf("… (%s levels)", words.Number(len(t.Levels))))
	}
	return t.Totals() + "\nCalls on each level: " + strings.Join(levels, " ")
}

// CiteFocus says which step the focus is, and on which line.
func (t *Trace) CiteFocus() string {
	text := fmt.Sprintf("%s, in step %s", t.Focus.Heading, words.Number(t.Focus.Step))
	if file, line := t.Position(t.Focus.Step); file != "" {
		text += fmt.Sprintf(" at %s:%d", words.Plain(file), line)
	}
	return text + ":"
}

// Stem returns the lines that lead to a call in the tree, from the given depth on.
func (c *Call) Stem(from int) string {
	var parts []string
	for at := c; at.Depth > from; at = at.Parent {
		switch {
		case at == c && at.Last:
			parts = append(parts, "└─ ")
		case at == c:
			parts = append(parts, "├─ ")
		case at.Last:
			parts = append(parts, "   ")
		default:
			parts = append(parts, "│  ")
		}
	}
	slices.Reverse(parts)
	return strings.Join(parts, "")
}

// TreeText returns the tree, a call a line.
func (t *Trace) TreeText() string {
	const deepest = 100
	var b strings.Builder
	for _, c := range t.Tree {
		switch {
		case c.Depth < deepest:
			b.WriteString(strings.TrimRight(c.Stem(0)+c.Label+c.Result+"  "+c.Mark(), " ") + "\n")
		case c.Depth == deepest && c.Last:
			b.WriteString(c.Stem(0) + "… and deeper\n")
		}
	}
	return b.String() + "\n"
}
