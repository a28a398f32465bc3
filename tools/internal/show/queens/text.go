package queens

import (
	"fmt"
	"slices"
	"strings"

	"eightqueens/tools/internal/show/view"
	"eightqueens/tools/words"
)

// A Branch is one line of the search tree, drawn in text.
type Branch struct {
	Stem string // the lines that lead to it
	Node *Node
}

// Tree returns the search tree as it stands after a step, a line for each board.
func (r *Replay) Tree(step int) []Branch {
	lines := []Branch{{Node: r.Nodes[0]}}
	var draw func(node *Node, margin string)
	draw = func(node *Node, margin string) {
		grown := slices.DeleteFunc(slices.Clone(node.Children), func(child *Node) bool { return child.Reached > step })
		for i, child := range grown {
			fork, beneath := "├─ ", "│  "
			if i == len(grown)-1 {
				fork = "└─ "
				beneath = "   "
			}
			lines = append(lines, Branch{margin + fork, child})
			draw(child, margin+beneath)
		}
	}
	draw(r.Nodes[0], "")
	return lines
}

// OutcomeAt returns what is known of the board's outcome after a step.
func (n *Node) OutcomeAt(step int) Outcome {
	if step < n.Decided {
		return ""
	}
	return n.Outcome
}

// Len returns the number of steps.
func (r *Replay) Len() int { return len(r.Steps) }

// Caption says what happens in a step.
func (r *Replay) Caption(step int) string { return r.Steps[step].Text }

// Tone is good for a solution.
func (r *Replay) Tone(step int) view.Tone {
	if r.Marked(step) {
		return view.Good
	}
	return view.Neutral
}

// Position returns the line that the learner's own code has reached.
func (r *Replay) Position(step int) (file string, line int) {
	if own := r.Steps[step].Stack.Own(); own != nil {
		return own.File, own.Line
	}
	return "", 0
}

// Turns reports whether a step places or lifts a queen, or is a solution.
func (r *Replay) Turns(step int) bool {
	kind := r.Steps[step].Kind
	return kind == Place || kind == Lift || kind == Solution
}

// Marked reports whether a step is a solution.
func (r *Replay) Marked(step int) bool { return r.Steps[step].Kind == Solution }

// Counts returns the totals.
func (r *Replay) Counts() string { return r.Last().Totals.String() }

// TreeText returns the title, and every board that the search reached.
func (r *Replay) TreeText() string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s  %s, %s\n\n", r.Lesson, r.Call, r.Whose())
	if len(r.Nodes) == 1 {
		return b.String()
	}
	var wrong *Node
	if r.Focus != nil && r.Steps[r.Focus.Step].Kind != End {
		wrong = r.Steps[r.Focus.Step].Node
	}
	for _, line := range r.Tree(len(r.Steps)) {
		text := fmt.Sprintf("%s%v  %s", line.Stem, line.Node.Queens, line.Node.Outcome)
		b.WriteString(strings.TrimRight(text, " "))
		if line.Node == wrong {
			fmt.Fprintf(&b, "  <- step %d", r.Focus.Step)
		}
		b.WriteString("\n")
	}
	return b.String() + "\n"
}

// CiteFocus names the wrong step, and says what happens in it.
func (r *Replay) CiteFocus() string {
	text := r.Focus.Heading
	if file, line := r.Position(r.Focus.Step); file != "" {
		text += fmt.Sprintf(", at %s:%d", words.Plain(file), line)
	}
	if step := r.Steps[r.Focus.Step]; step.Kind != End {
		return text + ":\n" + step.Text
	}
	return text + ":"
}
