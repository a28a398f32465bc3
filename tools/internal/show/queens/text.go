package queens

import (
	"fmt"
	"slices"
	"strings"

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
		grown := slices.DeleteFunc(slices.Clone(node.Children), func(child *Node) bool { return child.Born > step })
		for i, child := range grown {
			fork, beneath := "├─ ", "│  "
			if i == len(grown)-1 {
				fork, beneath = "└─ ", "   "
			}
			lines = append(lines, Branch{margin + fork, child})
			draw(child, margin+beneath)
		}
	}
	draw(r.Nodes[0], "")
	return lines
}

// FateAt returns what is known of the board's fate after a step.
func (n *Node) FateAt(step int) Fate {
	if step < n.Sealed {
		return ""
	}
	return n.Fate
}

// Text returns the whole replay for a pipe or a file: the tree, and the summary.
func (r *Replay) Text() string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s  %s, %s\n\n", r.Lesson, r.Call, r.Title())
	if len(r.Nodes) > 1 {
		for _, line := range r.Tree(len(r.Steps)) {
			text := fmt.Sprintf("%s%v  %s", line.Stem, line.Node.Queens, line.Node.Fate)
			if r.Wrong != nil && r.Steps[r.Wrong.Step].Kind != End && r.Steps[r.Wrong.Step].Node == line.Node {
				text = fmt.Sprintf("%s  <- step %d", strings.TrimRight(text, " "), r.Wrong.Step)
			}
			b.WriteString(strings.TrimRight(text, " ") + "\n")
		}
		b.WriteString("\n")
	}
	return b.String() + r.Summary()
}

// Summary returns the totals, how the call ended, and all that was amiss.
func (r *Replay) Summary() string {
	paragraphs := []string{r.Last().Totals.String() + "\n" + r.Last().Text}
	if r.Note != "" {
		paragraphs = append(paragraphs, r.Note)
	}
	if r.Wrong != nil {
		step := r.Steps[r.Wrong.Step]
		text := r.Wrong.Heading
		if own := step.Stack.Own(); own != nil {
			text += fmt.Sprintf(", at %s:%d", words.Plain(own.File), own.Line)
		}
		if text += ":\n"; step.Kind != End {
			text += step.Text + "\n"
		}
		paragraphs = append(paragraphs, text+r.Wrong.Text)
	}
	if r.Prints != "" {
		paragraphs = append(paragraphs, "Your code printed:\n\n    "+strings.ReplaceAll(r.Prints, "\n", "\n    "))
	}
	return words.Wrap(strings.Join(paragraphs, "\n\n"), "")
}
