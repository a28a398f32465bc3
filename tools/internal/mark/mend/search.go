package mend

import (
	"context"
	"go/types"
	"slices"

	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/source"
)

// The search is bounded by counts and never by the clock, because marks can rest on it.
const (
	maxEdits  = 2
	maxPlaces = 4  // of the same change
	maxBuilds = 10 // drafts that are built by themselves
	maxRounds = 3  // combined programs
	maxSource = 12 << 10
	maxType   = 2_000 // parts of one type, written out
)

// A search looks for one lesson's mend.
type search struct {
	Request
	ctx              context.Context
	start            draft
	unwritten        []string
	referenceStrings []string

	builds, rounds int
	tried          map[string]bool

	mend     *draft
	partial  *offer
	suspects []draft
	limit    string
	err      error
}

// over reports whether there is no more to do.
func (s *search) over() bool { return s.mend != nil || s.err != nil || s.ctx.Err() != nil }

// from searches on from a draft that may not even parse.
func (s *search) from(d draft) {
	if s.Suite == nil {
		return
	}
	repairs, ed := s.repairs(d)
	for _, e := range first(3, repairs) {
		next := d.with(e)
		if !s.over() && next.small() && len(next.history) <= 2*maxEdits && !s.tried[next.text] {
			s.tried[next.text] = true
			s.from(next)
		}
	}
	if ed == nil {
		return
	}
	if patches := ed.addImports(); patches != nil {
		ed = s.editor(ed.imported(patches))
	}
	if len(ed.history) > 0 || len(ed.Errors) > 0 {
		s.finish(ed.draft)
	}
	if !s.over() {
		s.tryEdits(ed)
	}
}

// editor returns nil if the draft does not parse, or if its types are so large
// that to compare them could take for ever.
func (s *search) editor(d draft) *editor {
	p, err := s.Exercise.Check(d.files())
	if err != nil {
		return nil
	}
	for _, tv := range p.Info.Types {
		if room := maxType; !fits(tv.Type, &room) {
			return nil
		}
	}
	return newEditor(d, p, s.referenceStrings)
}

// fits takes the parts of t off room, and reports whether there was enough.
func fits(t types.Type, room *int) bool {
	var parts []types.Type
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		parts = slices.Collect(t.TypeArgs().Types())
	case *types.Map:
		parts = []types.Type{t.Key(), t.Elem()}
	case *types.Signature:
		parts = []types.Type{t.Params(), t.Results()}
	case *types.Struct:
		for f := range t.Fields() {
			parts = append(parts, f.Type())
		}
	case *types.Tuple:
		for v := range t.Variables() {
			parts = append(parts, v.Type())
		}
	case *types.Interface:
		for m := range t.Methods() {
			parts = append(parts, m.Type())
		}
	case interface{ Elem() types.Type }:
		parts = []types.Type{t.Elem()}
	}
	*room--
	return *room >= 0 && !slices.ContainsFunc(parts, func(part types.Type) bool { return !fits(part, room) })
}

// tidy returns the ways to make a draft compile, if all that it lacks is imports, or to
// lose what its edits have left unused.
func (s *search) tidy(d draft) (drafts []draft) {
	ed := s.editor(d)
	if ed == nil || len(ed.blockingErrors()) > 0 || len(d.history) > 3*maxEdits {
		return nil
	}
	if i := slices.IndexFunc(ed.Errors, isUnusedVariable); i >= 0 {
		for _, e := range ed.unused(ed.Errors[i]) {
			if len(d.places) > 0 {
				e.note = reason{}
			}
			drafts = append(drafts, s.tidy(d.with(e))...)
		}
		return drafts
	}
	if patches := append(ed.dropImports(), ed.addImports()...); patches != nil {
		d = ed.imported(patches)
	}
	return []draft{d}
}

// finish clears up after the edits of a draft, and sees if it is a mend.
func (s *search) finish(d draft) {
	for _, d := range s.tidy(d) {
		if !s.over() && d.small() && len(d.places) > 0 && s.passes(d) {
			s.mend = &d
		}
	}
}

// passes builds the draft as the learner would have it, and runs every check on
// several seeds. Nothing else makes a mend.
func (s *search) passes(d draft) bool {
	if s.builds >= maxBuilds || s.tried["built"+d.text] {
		return false
	}
	s.builds++
	s.tried["built"+d.text] = true
	program := s.build(d.formatted(s.Files), build.Counted)
	if program == nil {
		return false
	}
	defer program.Close()
	passed := true
	for seed := s.Seed; seed-s.Seed < seeds && passed; seed++ {
		passed, s.err = s.Suite.Passes(s.ctx, program, seed)
	}
	return passed
}

// build returns a program for the caller to Close, or nil if there is none to run.
func (s *search) build(files []source.File, mode build.Mode) *build.Program {
	program, err := s.Toolchain.Build(s.ctx, build.Spec{Exercise: s.Exercise, Files: files, Mode: mode})
	if err != nil {
		s.err = err
		return nil
	}
	if program.Refusal != nil {
		program.Close()
		return nil
	}
	return program
}
