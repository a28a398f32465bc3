package markdown

import (
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/yuin/goldmark/ast"
	table "github.com/yuin/goldmark/extension/ast"
)

// blocks lays out the children of parent, with gap between them.
func (p page) blocks(parent ast.Node, width int, gap string) string {
	var all []string
	for node := range children(parent) {
		if block := p.block(node, width); block != "" {
			all = append(all, block)
		}
	}
	return strings.Join(all, gap)
}

func (p page) block(node ast.Node, width int) string {
	prose := min(width, Width)
	switch node := node.(type) {
	case *ast.Heading:
		style := plain.Bold(true).Foreground(lipgloss.Magenta)
		return wrap(style.Render(strings.Repeat("#", node.Level)+" ")+p.inline(node, style), prose)
	case *ast.List:
		return p.blocks(node, width, "\n")
	case *ast.ListItem:
		marker := marker(node)
		indent := lipgloss.Width(marker)
		return marker + hang(p.blocks(node, prose-indent, "\n"), strings.Repeat(" ", indent))
	case *ast.Blockquote:
		return "| " + hang(p.blocks(node, prose-2, "\n\n"), "| ")
	case *ast.FencedCodeBlock, *ast.CodeBlock, *ast.HTMLBlock:
		return code(string(node.Lines().Value(p)), width)
	case *ast.ThematicBreak:
		return "---"
	case *table.Table:
		return p.table(node)
	}
	return wrap(p.inline(node, plain), prose)
}

func marker(item ast.Node) string {
	list, _ := item.Parent().(*ast.List)
	if !list.IsOrdered() {
		return "• "
	}
	number := list.Start
	for before := item.PreviousSibling(); before != nil; before = before.PreviousSibling() {
		number++
	}
	return fmt.Sprint(number, ". ")
}

// hang indents all lines but the first.
func hang(text, indent string) string { return strings.ReplaceAll(text, "\n", "\n"+indent) }

// code indents a block, as far as there is room, and dims its comment lines.
func code(src string, width int) string {
	src = strings.ReplaceAll(strings.TrimRight(src, "\n"), "\t", "    ")
	margin := strings.Repeat(" ", min(4, max(0, width-lipgloss.Width(src))))
	lines := strings.Split(src, "\n")
	for i, line := range lines {
		if strings.HasPrefix(strings.TrimSpace(line), "//") {
			line = plain.Faint(true).Render(line)
		}
		lines[i] = strings.TrimRight(margin+line, " ")
	}
	return strings.Join(lines, "\n")
}

func (p page) table(node *table.Table) string {
	var rows [][]string
	widths := make([]int, len(node.Alignments))
	for row := range children(node) {
		var cells []string
		for cell := range children(row) {
			text := p.inline(cell, plain)
			widths[len(cells)] = max(widths[len(cells)], lipgloss.Width(text))
			cells = append(cells, text)
		}
		rows = append(rows, cells)
	}
	var lines, rules []string
	for _, width := range widths {
		rules = append(rules, strings.Repeat("─", width))
	}
	for r, cells := range rows {
		for c := range cells {
			cells[c] += strings.Repeat(" ", widths[c]-lipgloss.Width(cells[c]))
		}
		lines = append(lines, strings.TrimRight(" "+strings.Join(cells, " │ "), " "))
		if r == 0 {
			lines = append(lines, "─"+strings.Join(rules, "─┼─")+"─")
		}
	}
	return strings.Join(lines, "\n")
}
