package trace

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"eightqueens/tools/internal/run/recorder"
	"eightqueens/tools/internal/show/view"
	"eightqueens/tools/words"
)

// Caption says what happens in a step.
func (t *Trace) Caption(i int) string {
	step := t.Steps[i]
	switch c := step.Call; step.Kind {
	case Enter:
		if c.Again != nil {
			return fmt.Sprintf("Call %s, just as in step %s.", c.Label, words.Number(c.Again.Enter))
		}
		return "Call " + c.Label + "."
	case Answer:
		return "Hand over an answer: " + c.Label + "."
	case Leave:
		text := strings.TrimSpace(c.Label+" returns "+list(c.results, 120)) + "."
		if c.Left != nil {
			text += " " + c.leftovers(3) + "."
		}
		return text
	case Test:
		text := strings.TrimPrefix(fmt.Sprintf("%s; %s is %t", t.effect(step), step.code, step.held), "; ")
		if step.refusal != nil && step.cut.Later {
			text += ", so the later choices are refused"
		} else if step.refusal != nil {
			text += ", so this choice is refused"
		}
		return text + "."
	case Run:
		if effect := t.effect(step); effect != "" {
			return effect + "."
		}
		return cmp.Or(step.text, step.code)
	}
	return step.text
}

// effect says what a step changed, or returns "".
func (t *Trace) effect(step Step) string {
	const most = 3
	var texts []string
	changes := t.changes(step)
	for _, c := range changes[:min(len(changes), most)] {
		texts = append(texts, c.String())
	}
	if len(changes) > most {
		texts = append(texts, fmt.Sprintf("and %d more", len(changes)-most))
	}
	return strings.Join(texts, ", ")
}

func (t *Trace) changes(step Step) []change {
	if step.Before < 0 {
		return nil
	}
	return changesBetween(t.Steps[step.Before].Variables, step.Variables)
}

func (c change) String() string {
	switch {
	case c.now == nil:
		return c.path + " is deleted"
	case c.old == nil || c.old.mark == 0 && !strings.ContainsAny(c.path, "[."):
		return c.path + " = " + brief(c.now)
	case c.now.mark == recorder.List && c.now.length == c.old.length+1 && len(c.now.parts) > 0 && c.now.parts[0].mark != 0:
		return c.path + " gains " + brief(c.now.parts[len(c.now.parts)-1])
	case c.now.mark != 0:
		return c.path + " = " + brief(c.now)
	}
	return fmt.Sprintf("%s = %s (was %s)", c.path, brief(c.now), brief(c.old))
}

// leftovers says what c did not put back: at most so many things.
func (c *Call) leftovers(most int) string {
	text := "Left changed: "
	if c.Faulty {
		text = "Not put back: "
	}
	text += strings.Join(c.Left[:min(len(c.Left), most)], "; ")
	if more := len(c.Left) - most; more > 0 {
		text += fmt.Sprintf("; and %d more", more)
	}
	return text
}

// Mark returns what is to be said of a call beside it in the tree, or "".
func (c *Call) Mark() string {
	var marks []string
	if c.cutBy != "" {
		marks = append(marks, c.cutBy)
	}
	if c.Again != nil {
		marks = append(marks, "(again)")
	}
	if c.Left != nil {
		text := c.leftovers(2)
		marks = append(marks, c.Sign()+" "+strings.ToLower(text[:1])+text[1:])
	}
	return strings.Join(marks, "  ")
}

// Sign is the one character that stands for a call's mark.
func (c *Call) Sign() string {
	switch {
	case c.Faulty:
		return "!"
	case c.Left != nil:
		return "~"
	case c.Again != nil:
		return "="
	}
	return " "
}

// Len returns the number of steps.
func (t *Trace) Len() int { return len(t.Steps) }

// Position returns the line of a step.
func (t *Trace) Position(i int) (file string, line int) { return t.Steps[i].File, t.Steps[i].Line }

// Tone is good for an answer, and bad for a return that may be why the code fails.
func (t *Trace) Tone(i int) view.Tone {
	switch step := t.Steps[i]; {
	case step.Kind == Answer:
		return view.Good
	case step.Kind == Leave && step.Call.Faulty:
		return view.Bad
	}
	return view.Neutral
}

// Turns reports whether a step begins or ends a call of the tree.
func (t *Trace) Turns(i int) bool {
	step := t.Steps[i]
	return step.Kind != Run && step.Kind != Test && (step.Call == nil || step.Call.Row == step.Call)
}

// Marked reports whether a step has an answer, a repeated call or something not put back.
func (t *Trace) Marked(i int) bool {
	step := t.Steps[i]
	return step.Kind == Answer || step.Kind == Enter && step.Call.Again != nil || step.Kind == Leave && step.Call.Left != nil
}

// Withhold takes the source out of the trace, and the steps that show nothing else.
func (t *Trace) Withhold() {
	t.dropRefusals()
	moved := make([]int, len(t.Steps)+1)
	var kept []Step
	for i, step := range t.Steps {
		moved[i], moved[i+1] = len(kept), len(kept)+1
		if step.Kind == Test {
			step.Kind = Run
		}
		step.File = ""
		step.Line = 0
		step.code = ""
		if step.Kind != Run || t.changes(step) != nil {
			kept = append(kept, step)
		} else {
			moved[i]-- // what follows is set against the step before
		}
	}
	latest := map[*Call]int{}
	for i := range kept {
		if step := &kept[i]; step.Before >= 0 && (step.Kind == Leave || step.Kind == End) {
			step.Before = moved[step.Before]
		} else if step.Before >= 0 {
			step.Before = latest[step.Call]
		}
		latest[kept[i].Call] = i
	}
	for _, c := range t.calls {
		c.Enter = moved[c.Enter]
		c.Leave = moved[min(c.Leave, len(t.Steps))]
		c.From = 0
	}
	t.Steps = kept
	t.Sources = nil
	t.Focus = nil
	t.Crash = ""
}

// Totals counts the calls of the search, and the steps that are shown.
func (t *Trace) Totals() string {
	calls := 0
	for _, n := range t.Levels {
		calls += n
	}
	text := words.Count(calls, "call") + " of recursive functions, "
	if !t.Exact {
		text = "At least " + text
	}
	if calls == 0 {
		text = ""
	}
	return text + words.Count(len(t.Steps)-1, "step") + " in the replay"
}

// Counts returns the totals, and the calls on each level.
func (t *Trace) Counts() string {
	const most = 30
	if len(t.Levels) == 0 {
		return t.Totals()
	}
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

// TreeText returns the tree, a row a line.
func (t *Trace) TreeText() string {
	const deepest = 100
	var b strings.Builder
	for _, c := range t.Rows {
		switch {
		case c.Depth < deepest:
			b.WriteString(strings.TrimRight(c.Stem(0)+c.Choice+c.Result+"  "+c.Mark(), " ") + "\n")
		case c.Depth == deepest && c.Last:
			b.WriteString(c.Stem(0) + "… and deeper\n")
		}
	}
	return b.String() + "\n"
}
