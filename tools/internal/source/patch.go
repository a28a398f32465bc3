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

// Between returns the span from one position up to another.
func Between(from, to token.Pos) Span { return Span{from, to} }

// SpanOf returns the span of a node.
func SpanOf(node ast.Node) Span { return Span{node.Pos(), node.End()} }

// Empty returns the span of no text at a position.
func Empty(at token.Pos) Span { return Span{at, at} }

// Contains reports whether a position lies within s, or at its end.
func (s Span) Contains(at token.Pos) bool { return s.From <= at && at <= s.To }

// Holds reports whether other lies within s.
func (s Span) Holds(other Span) bool { return s.From <= other.From && other.To <= s.To }

// A Patch puts text in the place of a span. With an empty span, it inserts.
type Patch struct {
	Span
	Text string
}

// With returns the patch that puts text in the place of s.
func (s Span) With(text string) Patch { return Patch{s, text} }

// Insert returns the patch that adds text at a position.
func Insert(at token.Pos, text string) Patch { return Patch{Empty(at), text} }

// Replace returns the patch that puts text in the place of a node.
func Replace(node ast.Node, text string) Patch { return Patch{SpanOf(node), text} }

// Sorted returns patches in the order of the text. Those at one place keep theirs.
func Sorted(patches []Patch) []Patch {
	return slices.SortedStableFunc(slices.Values(patches), func(a, b Patch) int {
		return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To))
	})
}

// Apply returns text, whose first byte has the position start, with the patches made.
// Where two overlap, the texts of both are written.
func Apply(text string, start token.Pos, patches ...Patch) string {
	var b strings.Builder
	copied := 0
	for _, e := range Sorted(patches) {
		b.WriteString(text[copied:max(copied, int(e.From-start))])
		b.WriteString(e.Text)
		copied = max(copied, int(e.To-start))
	}
	b.WriteString(text[copied:])
	return b.String()
}

// Patch adds patches to those that b is to make.
func (b *Buffer) Patch(patches ...Patch) { b.patches = append(b.patches, patches...) }

// Patched returns the file with b's patches made, and any others that are given.
func (b *Buffer) Patched(more ...Patch) File {
	text := Apply(string(b.Data), b.Syntax.FileStart, slices.Concat(b.patches, more)...)
	return File{b.Name, []byte(text)}
}
