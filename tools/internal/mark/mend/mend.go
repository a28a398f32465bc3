// Package mend searches for a small change that removes a fault from a learner's code.
//
// It knows Go and nothing of any lesson. An editor proposes some thousand edits,
// the likeliest first. A combiner puts them all into one program, and a filter tries
// them against the hidden tests. Of those that get through, the one that a teacher would
// give is built by itself, and is a mend if it passes every check on several seeds.
// Where there is none, a climb looks for edits that each bring the answers nearer.
package mend

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"go/ast"
	"go/scanner"
	"go/token"
	"slices"
	"strings"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/source"
	"eightqueens/tools/internal/submission"
	"eightqueens/tools/judge"
)

// seeds is how many a mend has to pass on, from the grading seed up.
const seeds = 3

// A Request is an exercise that fails.
type Request struct {
	Toolchain *build.Toolchain
	Exercise  *course.Exercise
	submission.Work
	Program *build.Program // of the work
	Suite   judge.Suite    // nil if it is too weak to tell a mend
	Seed    uint64
	Checks  []judge.Verdict // how the work did

	// Survey is called only if no single edit passes.
	Survey func() (judge.Survey, error)
	Depth  Depth
}

// A Depth is how far a search goes. No small edit removes a fault of method, so it can give up early.
type Depth int

// The depths.
const (
	Climb     Depth = iota // several edits together
	Singles                // each edit by itself
	Likeliest              // only the likeliest
)

// Failure returns the first check that fails.
func (req Request) Failure() judge.Verdict {
	return req.Checks[slices.IndexFunc(req.Checks, func(v judge.Verdict) bool { return v.Status == judge.Fail })]
}

// A Result is what a search has found. It has a Mend, a Partial or neither.
type Result struct {
	Mend     *Change   // of one or two edits, after which every check passes
	Partial  *Change   // it removes one fault, and leaves others
	Suspects []*Change // each brings the answers nearer; those with a Kind come first
	Limit    string    // why there was no search, in words for the learner
}

// Find searches. The same request gives the same result on any machine. An error is never
// the learner's fault.
func Find(ctx context.Context, req Request) (r Result, err error) {
	noSlip := func(v judge.Verdict) bool { return v.Mistake == "hard-coded" || v.Stalled }
	if slices.ContainsFunc(req.Checks, noSlip) || req.Failure().Failure.Unwritten {
		return r, nil
	}
	if size := codeSize(req.Files); size > maxSource {
		r.Limit = fmt.Sprintf("kata looks for a small change only in code of up to %d KiB without its comments, and yours has %d.", maxSource>>10, size>>10+1)
		return r, nil
	}
	s := newSearch(ctx, req)
	if s == nil {
		return r, nil
	}
	s.from(s.start)
	if s.mend == nil && req.Failure().Refused() {
		s.offerRepair()
	}
	if s.mend != nil && s.unwritten != nil {
		s.partial = &offer{*s.mend, AllWritten}
		s.mend = nil
	}
	r.Limit = s.limit
	switch {
	case s.mend != nil:
		r.Mend = s.describe(offer{*s.mend, Passes})
	case s.partial != nil:
		r.Partial = s.describe(*s.partial)
	}
	for _, d := range s.suspects {
		r.Suspects = append(r.Suspects, s.describe(offer{d, Nearer}))
	}
	return r, s.failed()
}

// newSearch returns nil for files that hold a character which Go does not allow.
func newSearch(ctx context.Context, req Request) *search {
	s := &search{Request: req, ctx: ctx, start: newDraft(req.Files), tried: map[string]bool{}}
	if strings.Count(s.start.text, separator) != len(req.Files) {
		return nil
	}
	s.referenceStrings = stringsOf(req.Exercise)
	s.unwritten = req.Exercise.Unwritten(req.Files)
	if s.Suite != nil {
		s.Suite = s.Suite.Without(s.unwritten)
	}
	return s
}

// failed returns the fault of the kit that ended the search, if one did.
func (s *search) failed() error {
	if errors.Is(s.err, judge.ErrStalled) {
		return s.ctx.Err()
	}
	return cmp.Or(s.ctx.Err(), s.err)
}

// codeSize counts the bytes of the files' tokens, and one between each two.
func codeSize(files []source.File) (size int) {
	for _, f := range files {
		var s scanner.Scanner
		s.Init(token.NewFileSet().AddFile("", -1, len(f.Data)), f.Data, nil, 0)
		for _, tok, text := s.Scan(); tok != token.EOF; _, tok, text = s.Scan() {
			size += len(cmp.Or(text, tok.String())) + 1
		}
	}
	return size
}

// stringsOf returns the strings that the reference prints, which a learner can
// only copy from the lesson's page.
func stringsOf(e *course.Exercise) (texts []string) {
	b, err := source.Parse(e.Solution()[0])
	if err != nil {
		return nil
	}
	for _, fn := range source.All[*ast.FuncDecl](b.Syntax) {
		for _, literal := range source.All[*ast.BasicLit](fn) {
			if literal.Kind == token.STRING {
				texts = append(texts, literal.Value)
			}
		}
	}
	return texts
}
