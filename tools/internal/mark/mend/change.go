package mend

import (
	"go/token"
	"slices"
	"strings"
	"unicode"

	"eightqueens/tools/internal/source"
	"eightqueens/tools/words"
)

// A Change is one or more small edits to the learner's code.
type Change struct {
	File   string  `json:"file"`
	Line   int     `json:"line"` // of the first edit, in the file as the learner wrote it
	Edits  int     `json:"edits"`
	Diff   string  `json:"diff"`
	Places []Place `json:"places"`         // of all the edits, in order
	Note   string  `json:"note,omitempty"` // what there is to learn from the kind of edit

	Files   []source.File `json:"-"` // all of the lesson's, changed
	Excerpt string        `json:"-"` // the part of Diff that a hint shows
	Effect  Effect        `json:"-"`
	Form    Form          `json:"-"` // of the edit that was made first
	Kind    string        `json:"-"` // of the fault, if Note names one
	About   string        `json:"-"` // what the line of Cause does, if there is more to say than Note
	Cause   Place         `json:"-"` // what Note is about, or else the first place
}

// A Place is the part of a line that an edit changes. An empty part means that
// something is missing after the line.
type Place struct {
	File string `json:"file"`
	Line int    `json:"line"`
	Text string `json:"text"` // the line, without its indent
	From int    `json:"from"` // bytes of Text
	To   int    `json:"to"`

	Column int `json:"-"` // of From, in the whole line
}

// An Effect is what a change is known to do.
type Effect int

// The effects.
const (
	Passes      Effect = iota // every check passes
	AllWritten                // every check passes that needs no function which is still the stub
	Past                      // the code gets past the call that fails
	Towards                   // with some other small changes, every check passes
	Nearer                    // the answers are more like the right ones
	Compiles                  // the code compiles
	FewerErrors               // one error of the compiler's is gone
)

// A Form is what an edit does to the text.
type Form int

// The forms.
const (
	Replaces Form = iota // a name, a number or an expression
	Operator
	Extends // it adds to an expression
	Inserts
	Deletes
	Moves
)

// An offer is a draft, and what its edits are known to do.
type offer struct {
	draft
	effect Effect
}

func (s *search) describe(o offer) *Change {
	c := &Change{Edits: o.edits, Note: o.note.text, About: o.note.about, Kind: o.note.kind, Effect: o.effect, Files: o.formatted(s.Files)}
	for i, f := range c.Files {
		c.Diff += unified(s.Files[i], s.Written[f.Name], f.Data)
	}
	c.Excerpt = excerpt(c.Diff)
	c.Form = s.start.formOf(o.history[0], o.places[0])

	spans := slices.Clone(o.places)
	if c.Kind != Compile { // or else that one is to be mended first
		slices.SortFunc(spans, func(a, b source.Span) int { return int(a.From - b.From) })
	}
	for _, span := range spans {
		c.Places = append(c.Places, s.start.place(span))
	}
	c.Cause = c.Places[0]
	if c.Note != "" {
		c.Cause = s.start.place(o.cause)
	}
	c.File = c.Places[0].File
	c.Line = c.Places[0].Line
	return c
}

// formOf returns the form of the edit at a place, given the patches that were made with it.
func (d draft) formOf(patches []source.Patch, place source.Span) Form {
	old := strings.TrimSpace(d.text[place.From:place.To])
	i := slices.IndexFunc(patches, func(p source.Patch) bool { return p.Span == place })
	moved := func(p source.Patch) bool {
		return p.From == p.To && strings.HasPrefix(strings.TrimSpace(p.Text), strings.Split(old, "\n")[0])
	}
	switch {
	case old == "":
		return Inserts
	case i < 0 && slices.ContainsFunc(patches, moved):
		return Moves
	case i < 0 || patches[i].Text == "":
		return Deletes
	case !strings.ContainsFunc(old, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }):
		return Operator
	case len(old) > 1 && strings.Contains(patches[i].Text, old):
		return Extends
	}
	return Replaces
}

func (d draft) place(s source.Span) Place {
	if text := d.text[s.From:s.To]; strings.TrimSpace(text) != "" {
		s.From += token.Pos(len(text) - len(strings.TrimLeft(text, " \t\n")))
	}
	before := d.text[:s.From]
	line := d.line(s.From)
	column := int(s.From-line.From) + 1
	line.From += token.Pos(len(d.indent(s.From)))
	upTo := func(at token.Pos) string { return words.Plain(d.text[line.From:min(max(at, line.From), line.To)]) }
	return Place{
		File: d.names[strings.Count(before, separator)-1],
		Line: 1 + strings.Count(before[strings.LastIndex(before, separator):], "\n"),
		Text: upTo(line.To), From: len(upTo(s.From)), To: len(upTo(s.To)), Column: column,
	}
}
