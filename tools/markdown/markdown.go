// Package markdown lays out the course's pages for a terminal.
//
// It uses only bold, italics and the terminal's own colours, so a page suits a
// light background as well as a dark one, and loses nothing without them.
package markdown

import (
	"regexp"
	"strings"

	"charm.land/glamour/v2"
	"charm.land/glamour/v2/styles"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"eightqueens/tools/words"
)

// Width is the most columns that prose takes, however wide the terminal is.
const Width = 79

// Fold replaces each answer that src holds in <details> with instead.
func Fold(src, instead string) string {
	return regexp.MustCompile(`(?s)<details\b.*?(</details>|\z)`).ReplaceAllLiteralString(src, instead)
}

// Unfold makes plain text of each answer that src holds in <details>.
func Unfold(src string) string {
	src = regexp.MustCompile(`(?s)<details\b[^>]*>\s*<summary>(.*?)</summary>`).ReplaceAllString(src, "**$1**\n\n")
	return strings.ReplaceAll(src, "</details>", "")
}

// Render returns src with its prose wrapped to width. Code blocks and tables are
// never wrapped, because many of them are drawings.
func Render(src string, width int) string {
	var blocks []string
	for i, part := range regexp.MustCompile("(?m)^ *```").Split(words.Plain(src), -1) {
		block := ""
		if i%2 == 0 {
			block = prose(part, min(width, Width))
		} else {
			_, body, _ := strings.Cut(part, "\n")
			block = code(body, width)
		}
		if block != "" {
			blocks = append(blocks, block)
		}
	}
	return strings.Join(blocks, "\n\n") + "\n"
}

// code indents a block, as far as there is room, and dims its comment lines.
func code(src string, width int) string {
	src = strings.ReplaceAll(strings.TrimRight(src, "\n"), "\t", "    ")
	margin := strings.Repeat(" ", min(4, max(0, width-lipgloss.Width(src))))
	lines := strings.Split(src, "\n")
	for i, line := range lines {
		if strings.HasPrefix(strings.TrimSpace(line), "//") {
			line = lipgloss.NewStyle().Faint(true).Render(line)
		}
		lines[i] = strings.TrimRight(margin+line, " ")
	}
	return strings.Join(lines, "\n")
}

// prose has glamour style each paragraph as one line, and then wraps the lines.
// Glamour's own wrapping does not keep a list item under its first word.
func prose(src string, width int) string {
	item := regexp.MustCompile(`^ *([-*•]|\d+\.) `)
	joined := ""
	for line := range strings.Lines(src) {
		rest := strings.TrimLeft(line, " ")
		if strings.HasPrefix(line, " ") && !strings.HasSuffix(joined, "\n\n") && !item.MatchString(line) {
			joined, line = strings.TrimSuffix(joined, "\n"), " "+rest
		}
		joined += line
	}
	var lines []string
	blank := true
	for line := range strings.SplitSeq(styled(joined), "\n") {
		text := ansi.Strip(line)
		switch empty := strings.TrimSpace(text) == ""; {
		case empty && blank:
		case empty:
			lines, blank = append(lines, ""), true
		case strings.ContainsAny(text, "│┼"):
			lines, blank = append(lines, strings.TrimRight(line, " ")), false
		default:
			lines, blank = append(lines, wrap(line, width, lipgloss.Width(item.FindString(text)))), false
		}
	}
	return strings.TrimRight(strings.Join(lines, "\n"), "\n")
}

// wrap breaks a styled line at its spaces, and indents all but the first piece.
func wrap(line string, width, indent int) string {
	var b strings.Builder
	w := lipgloss.NewWrapWriter(&b) // it ends each style before a break, and renews it after
	column := 0
	for i, word := range pieces(strings.TrimRight(line, " "), width-indent) {
		space, size := " ", lipgloss.Width(word)
		switch {
		case i == 0:
			space = ""
		case column+1+size > width:
			space, column = "\n"+strings.Repeat(" ", indent), indent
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

func styled(src string) string {
	style := styles.ASCIIStyleConfig
	style.Document.Margin = nil
	style.Heading.Bold, style.Heading.Color = new(true), new("5")
	style.Strong.Bold, style.Strong.BlockPrefix, style.Strong.BlockSuffix = new(true), "", ""
	style.Emph.Italic, style.Emph.BlockPrefix, style.Emph.BlockSuffix = new(true), "", ""
	style.Code.Color, style.Code.Prefix, style.Code.Suffix = new("6"), "`", "`"
	style.Code.BlockPrefix, style.Code.BlockSuffix = "", ""
	style.Table.CenterSeparator, style.Table.ColumnSeparator, style.Table.RowSeparator = new("┼"), new("│"), new("─")
	renderer, err := glamour.NewTermRenderer(glamour.WithStyles(style), glamour.WithWordWrap(0))
	if err != nil {
		return src // Markdown can be read as it is
	}
	text, err := renderer.Render(src)
	if err != nil {
		return src
	}
	return text
}
