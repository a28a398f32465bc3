package source

import (
	"cmp"
	"go/ast"
	"go/token"
	"slices"
	"strings"
)

// A Span is the text from one position up to another.
type Span struct{ From, To token.Pos }

// SpanOf returns the span of a node.
func SpanOf(node ast.Node) Span { return Span{node.Pos(), node.End()} }

// Holds reports whether other lies within s.
func (s Span) Holds(other Span) bool { return s.From <= other.From && other.To <= s.To }

// An Edit puts text in the place of a span.
type Edit struct {
	Span
	Text string
}

// Insert returns the edit that adds text at a position.
func Insert(at token.Pos, text string) Edit { return Edit{Span{at, at}, text} }

// Replace returns the edit that puts text in the place of a node.
func Replace(node ast.Node, text string) Edit { return Edit{SpanOf(node), text} }

// Sorted returns edits in the order of the text. Those at one place keep theirs.
func Sorted(edits []Edit) []Edit {
	return slices.SortedStableFunc(slices.Values(edits), func(a, b Edit) int {
		return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To))
	})
}

// Apply returns text, whose first byte has the position start, with the edits made.
// Where two overlap, the texts of both are written.
func Apply(text string, start token.Pos, edits ...Edit) string {
	var b strings.Builder
	copied := 0
	for _, e := range Sorted(edits) {
		b.WriteString(text[copied:max(copied, int(e.From-start))])
		b.WriteString(e.Text)
		copied = max(copied, int(e.To-start))
	}
	b.WriteString(text[copied:])
	return b.String()
}

// Edit adds edits to those that b is to make.
func (b *Buffer) Edit(edits ...Edit) { b.edits = append(b.edits, edits...) }

// Edited returns the file with b's edits made, and any others that are given.
func (b *Buffer) Edited(more ...Edit) File {
	text := Apply(string(b.Data), b.Syntax.FileStart, slices.Concat(b.edits, more)...)
	return File{b.Name, []byte(text)}
}
