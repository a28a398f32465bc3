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
	maxEdits   = 2
	maxPlaces  = 4   // of the same change
	maxBuilds  = 10  // drafts that are built by themselves
	maxRounds  = 3   // combined programs
	maxRepairs = 250 // edits that are type-checked, for one compile error
	maxSource  = 12 << 10
	maxType    = 2_000 // parts of one type, written out
)

// A search looks for one lesson's mend.
type search struct {
	Request
	ctx              context.Context
	referenceStrings []string

	builds, rounds int
	tried          map[string]bool

	found *draft
	err   error
}

// over reports whether there is no more to do.
func (s *search) over() bool { return s.found != nil || s.err != nil || s.ctx.Err() != nil }

// from searches on from a draft that may not even parse.
func (s *search) from(d draft) {
	files, fault := d.parse()
	if fault.IsValid() {
		if d.edits < maxEdits {
			s.fromEach(d, first(4, d.syntax(fault)))
		}
		return
	}
	if e, refused := d.refusalFix(s.Exercise, files); refused {
		s.fromEach(d, []edit{e})
		return
	}
	if !s.Toolchain.SafeToCheck(s.ctx, s.Exercise, d.files()) {
		return
	}
	switch ed := s.editor(d); {
	case ed == nil:
	case len(ed.blockingErrors()) > 0:
		s.fromEach(d, first(4, s.repairs(ed)))
	case len(ed.misnamed(s.Exercise.API())) > 0:
		s.fromEach(d, ed.proposed[:1])
	default:
		if patches := ed.addImports(); patches != nil {
			ed = s.editor(s.imported(ed, patches))
		}
		if len(ed.history) > 0 || len(ed.Errors) > 0 {
			s.finish(ed.draft)
		}
		ed.proposed = nil
		if !s.over() {
			s.tryEdits(ed)
		}
	}
}

// fromEach tries the edits as they are, and then searches on from each.
func (s *search) fromEach(d draft, edits []edit) {
	for _, e := range edits {
		if next := d.with(e); !s.over() && next.small() && len(next.history) <= 2*maxEdits {
			s.from(next)
		}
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

// repairs returns the edits that leave fewer type errors, the best first.
func (s *search) repairs(ed *editor) (good []edit) {
	faults := ed.blockingErrors()
	for _, e := range first(maxRepairs, ed.repairs(faults[0])) {
		next := ed.with(e)
		if !next.small() || s.tried[next.text] || s.over() {
			continue
		}
		s.tried[next.text] = true
		if after := s.editor(next); after != nil && len(after.blockingErrors()) < len(faults) {
			e.cost += 10*len(after.blockingErrors()) + len(after.Errors)
			good = append(good, e)
		}
	}
	slices.SortStableFunc(good, func(a, b edit) int { return a.cost - b.cost })
	return good
}

// imported returns the draft with other imports.
func (s *search) imported(ed *editor, patches []source.Patch) draft {
	if len(ed.places) == 0 {
		e := edit{patches: patches}
		if patches[0].Text == "" {
			e.note = noteUnused
		}
		return ed.with(e)
	}
	return ed.patched(patches...)
}

// finish clears up after the edits of a draft, and sees if it is a mend.
func (s *search) finish(d draft) {
	ed := s.editor(d)
	if ed == nil || len(ed.blockingErrors()) > 0 || !d.small() || s.over() {
		return
	}
	if i := slices.IndexFunc(ed.Errors, isUnusedVariable); i >= 0 {
		for _, e := range ed.unused(ed.Errors[i]) {
			if len(d.history) <= 2*maxEdits {
				s.finish(d.with(e))
			}
		}
	} else if patches := append(ed.dropImports(), ed.addImports()...); patches != nil {
		s.confirm(s.imported(ed, patches))
	} else if len(d.places) > 0 {
		s.confirm(d)
	}
}

// confirm builds the draft as the learner would have it, and runs every check on
// several seeds. Nothing else makes a mend.
func (s *search) confirm(d draft) {
	if s.builds >= maxBuilds || s.tried["built"+d.text] {
		return
	}
	s.builds = s.builds + 1
	s.tried["built"+d.text] = true
	program := s.build(d.formatted(s.Files), build.Counted)
	if program == nil {
		return
	}
	defer program.Close()
	passed := true
	for seed := s.Seed; seed-s.Seed < seeds && passed; seed++ {
		passed, s.err = s.Suite.Passes(s.ctx, program, seed)
	}
	if passed {
		s.found = &d
	}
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
