// Package mend searches for a small change after which a learner's code passes.
//
// It knows Go and nothing of any lesson. An editor proposes some thousand edits,
// the likeliest first. A combiner puts them all into one program, and a filter tries
// them against the hidden tests, singly and then in pairs. What gets through is
// built by itself, and is a mend if it passes every check on several seeds.
package mend

import (
	"cmp"
	"context"
	"errors"
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/source"
	"eightqueens/tools/internal/submission"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

// seeds is how many a mend has to pass on, from the grading seed up.
const seeds = 3

// A Mend is a change of one or two small edits, after which a lesson passes every check.
type Mend struct {
	File   string  `json:"file"`
	Line   int     `json:"line"` // of the first edit, in the file as the learner wrote it
	Edits  int     `json:"edits"`
	Diff   string  `json:"diff"`
	Places []Place `json:"places"`         // of all the edits, in order
	Note   string  `json:"note,omitempty"` // what there is to learn from the kind of edit

	Files   []source.File `json:"-"` // all of the lesson's, mended
	Excerpt string        `json:"-"` // the part of Diff that a hint shows
}

// A Place is the part of a line that an edit changes. An empty part means that
// something is missing after the line.
type Place struct {
	File string `json:"file"`
	Line int    `json:"line"`
	Text string `json:"text"` // the line, without its indent
	From int    `json:"from"` // bytes of Text
	To   int    `json:"to"`
}

// A Request is a lesson that fails.
type Request struct {
	Toolchain *build.Toolchain
	Exercise  *course.Exercise
	submission.Work
	Suite  judge.Suite
	Seed   uint64
	Checks []judge.Verdict // how the work did on the suite
}

// Find returns the likeliest mend, or nil if it finds none. The same request gives
// the same mend on any machine. An error is never the learner's fault.
func Find(ctx context.Context, req Request) (m *Mend, err error) {
	noSlip := func(v judge.Verdict) bool { return v.Mistake == "hard-coded" || v.Stalled }
	if slices.ContainsFunc(req.Checks, noSlip) || len(req.Exercise.Unwritten(req.Files)) > 0 {
		return nil, nil
	}
	err = withSearch(ctx, req, func(s *search, d draft) {
		s.from(d)
		if s.found != nil {
			m = describe(req.Work, *s.found)
		}
	})
	return m, err
}

// withSearch gives work a new search and the first draft, unless the source is too large.
func withSearch(ctx context.Context, req Request, work func(*search, draft)) error {
	d := newDraft(req.Files)
	if len(d.text) > maxSource || strings.Count(d.text, separator) != len(req.Files) {
		return nil
	}
	s := &search{Request: req, ctx: ctx, referenceStrings: stringsOf(req.Exercise), tried: map[string]bool{}}
	work(s, d)
	if errors.Is(s.err, judge.ErrStalled) {
		s.err = nil
	}
	return cmp.Or(ctx.Err(), s.err)
}

// stringsOf returns the strings that the reference prints, which a learner can
// only copy from the lesson's page.
func stringsOf(e *course.Exercise) (texts []string) {
	files, _ := newDraft(e.Solution()).parse()
	for _, fn := range source.All[*ast.FuncDecl](files[0]) {
		for _, literal := range source.All[*ast.BasicLit](fn) {
			if literal.Kind == token.STRING {
				texts = append(texts, literal.Value)
			}
		}
	}
	return texts
}

func describe(work submission.Work, found draft) *Mend {
	originals := work.Files
	m := &Mend{Edits: found.edits, Note: found.note, Files: found.formatted(originals)}
	for i, f := range m.Files {
		m.Diff += unified(originals[i], work.Written[f.Name], f.Data)
	}
	m.Excerpt = excerpt(m.Diff)
	d := newDraft(originals)
	for _, s := range slices.SortedFunc(slices.Values(found.places), func(a, b source.Span) int { return int(a.From - b.From) }) {
		if text := d.text[s.From:s.To]; strings.TrimSpace(text) != "" {
			s.From += token.Pos(len(text) - len(strings.TrimLeft(text, " \t\n")))
		}
		before, line := d.text[:s.From], d.line(s.From)
		line.From += token.Pos(len(d.indent(s.From)))
		upTo := func(at token.Pos) string { return words.Plain(d.text[line.From:min(max(at, line.From), line.To)]) }
		m.Places = append(m.Places, Place{
			File: d.names[strings.Count(before, separator)-1],
			Line: 1 + strings.Count(before[strings.LastIndex(before, separator):], "\n"),
			Text: upTo(line.To), From: len(upTo(s.From)), To: len(upTo(s.To)),
		})
	}
	m.File = m.Places[0].File
	m.Line = m.Places[0].Line
	return m
}
