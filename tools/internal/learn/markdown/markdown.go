// Package markdown lays out the course's pages for a terminal.
//
// It uses only bold, italics and the terminal's own colours, so a page suits a
// light background as well as a dark one, and loses nothing without them.
package markdown

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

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
	p := page(words.Plain(src))
	root := parser.NewParser(
		parser.WithBlockParsers(parser.DefaultBlockParsers()...),
		parser.WithInlineParsers(parser.DefaultInlineParsers()...),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
		parser.WithParagraphTransformers(util.Prioritized(extension.NewTableParagraphTransformer(), 200)),
		parser.WithASTTransformers(util.Prioritized(extension.NewTableASTTransformer(), 0)),
	).Parse(text.NewReader(p))
	return p.blocks(root, width, "\n\n") + "\n"
}

// A page is the source that the nodes of its tree point into.
type page []byte
