package mend

import (
	"go/types"
	"slices"
	"strings"

	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/source"
)

// maxRepairs is the most edits that are type-checked, for one compile error.
const maxRepairs = 250

// repairs returns the edits that may remove the first thing which keeps a draft from being
// built, the best first. If all that does is unused or not imported, it returns an editor instead.
func (s *search) repairs(d draft) ([]edit, *editor) {
	files, fault := d.parse()
	if fault.IsValid() {
		return s.doubted(d, d.syntax(fault)), nil
	}
	if e, refused := d.refusalFix(s.Exercise, files); refused {
		return []edit{e}, nil
	}
	if !s.Toolchain.SafeToCheck(s.ctx, s.Exercise, d.files()) {
		return nil, nil
	}
	ed := s.editor(d)
	if ed == nil {
		return nil, nil
	}
	if len(ed.blockingErrors()) > 0 {
		return s.typeRepairs(ed), nil
	}
	if renames := ed.misnamed(s.Exercise.API()); len(renames) > 0 {
		return renames[:1], nil
	}
	return nil, ed
}

// doubted takes the reason from the guesses that lead the list and only turn a syntax error into
// another error on its line, as a colon does that makes a label of `print x`.
func (s *search) doubted(d draft, edits []edit) []edit {
	for i, e := range edits {
		switch {
		case e.note.kind != Compile:
		case e.guess && !s.clearsLine(d, e):
			edits[i].note = reason{}
		default:
			return edits
		}
	}
	return edits
}

// clearsLine reports whether a draft parses after an edit, and has no error on the line of it.
func (s *search) clearsLine(d draft, e edit) bool {
	d = d.with(e)
	if _, fault := d.parse(); fault.IsValid() || !s.Toolchain.SafeToCheck(s.ctx, s.Exercise, d.files()) {
		return false
	}
	ed := s.editor(d)
	return ed != nil && ed.errorsOn(source.PositionOf(ed.Fset, e.patches[0].From), 0) == 0
}

// typeRepairs returns the edits that remove the first type error, the best first.
func (s *search) typeRepairs(ed *editor) (good []edit) {
	faults := ed.blockingErrors()
	seen := map[string]bool{}
	for _, e := range first(maxRepairs, ed.repairs(faults[0])) {
		next := ed.with(e)
		if seen[next.text] || s.over() {
			continue
		}
		seen[next.text] = true
		after := s.editor(next)
		if after == nil {
			continue
		}
		// To remove one error may bring the next to light.
		left := after.blockingErrors()
		at, more := ed.lineOf(faults[0]), strings.Count(next.text, "\n")-strings.Count(ed.text, "\n")
		here := after.errorsOn(at, max(more, 0))
		if here < ed.errorsOn(at, 0) && (len(left) < len(faults) || e.note.kind == Compile) {
			e.cost += 20*here + 5*min(len(left), len(faults)-1) + len(after.Errors)
			good = append(good, e)
		}
	}
	slices.SortStableFunc(good, func(a, b edit) int { return a.cost - b.cost })
	return good
}

func (ed *editor) lineOf(e types.Error) source.Position { return source.PositionOf(ed.Fset, e.Pos) }

// errorsOn counts those that block on a line, and on so many after it.
func (ed *editor) errorsOn(line source.Position, more int) (n int) {
	for _, e := range ed.blockingErrors() {
		at := ed.lineOf(e)
		n += btoi(at.File == line.File && at.Line >= line.Line && at.Line <= line.Line+more)
	}
	return n
}

// offerRepair offers the change that removes the first compile error, and any like it that
// follow. An edit with no reason may only hide an error, and is not offered.
func (s *search) offerRepair() {
	d := s.start
	for !s.over() && len(d.history) < maxPlaces {
		repairs, ed := s.repairs(d)
		if ed != nil {
			s.offerTidied(d)
			return
		}
		i := slices.IndexFunc(repairs, func(e edit) bool { return e.note.kind == Compile })
		if i < 0 || len(d.places) > 0 && repairs[i].note != d.note {
			return
		}
		d = d.with(repairs[i])
		if ed := s.editor(d); ed != nil && ed.addImports() != nil {
			d = ed.patched(ed.addImports()...)
		}
		s.partial = &offer{d, FewerErrors}
	}
}

// offerTidied offers a draft that has no errors left, or only those of what is unused.
func (s *search) offerTidied(d draft) {
	if len(d.places) == 0 {
		tidied := s.tidy(d)
		if len(tidied) == 0 || len(tidied[0].places) == 0 {
			return
		}
		d = tidied[0]
	}
	s.partial = &offer{d, FewerErrors}
	if program := s.build(d.files(), build.Counted); program != nil {
		program.Close()
		s.partial.effect = Compiles
	}
}
