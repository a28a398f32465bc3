package markdown

import (
	"html"
	"iter"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"

	"eightqueens/tools/words"
)

var plain lipgloss.Style

// inline returns the text within parent as one styled line.
func (p page) inline(parent ast.Node, style lipgloss.Style) (line string) {
	for node := range children(parent) {
		switch node := node.(type) {
		case *ast.Text:
			text := string(node.Value(p))
			if !node.IsRaw() {
				text = words.Plain(html.UnescapeString(string(util.UnescapePunctuations([]byte(text)))))
			}
			if node.SoftLineBreak() || node.HardLineBreak() {
				text += " "
			}
			line += style.Render(strings.ReplaceAll(text, "\n", " "))
		case *ast.CodeSpan:
			line += style.Foreground(lipgloss.Cyan).Render("`" + p.inline(node, plain) + "`")
		case *ast.Emphasis:
			if node.Level == 1 {
				line += p.inline(node, style.Italic(true))
			} else {
				line += p.inline(node, style.Bold(true))
			}
		case *ast.Link:
			line += p.inline(node, style) + " " + string(node.Destination)
		case *ast.AutoLink:
			line += string(node.Label(p))
		case *ast.RawHTML:
			line += strings.ReplaceAll(string(node.Segments.Value(p)), "\n", " ")
		default:
			line += p.inline(node, style)
		}
	}
	return line
}

func children(parent ast.Node) iter.Seq[ast.Node] {
	return func(yield func(ast.Node) bool) {
		for node := parent.FirstChild(); node != nil && yield(node); {
			node = node.NextSibling()
		}
	}
}

// wrap breaks a styled line at its spaces.
func wrap(line string, width int) string {
	var b strings.Builder
	w := lipgloss.NewWrapWriter(&b) // it ends each style before a break, and renews it after
	column := 0
	for i, word := range pieces(strings.TrimRight(line, " "), width) {
		space, size := " ", lipgloss.Width(word)
		switch {
		case i == 0:
			space = ""
		case column+1+size > width:
			space, column = "\n", 0
		default:
			column++
		}
		column += size
		_, _ = w.Write([]byte(space + word)) // a Builder does not fail
	}
	_ = w.Close()
	return b.String()
}

// pieces splits line at its spaces, but not within a `code span` that fits in width.
func pieces(line string, width int) (all []string) {
	for word := range strings.SplitSeq(line, " ") {
		if last := len(all) - 1; last >= 0 && strings.Count(all[last], "`")%2 == 1 && lipgloss.Width(all[last]+word) < width {
			all[last] += " " + word
		} else {
			all = append(all, word)
		}
	}
	return all
}
