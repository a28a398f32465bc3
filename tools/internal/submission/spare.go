package submission

import (
	"bytes"
	"cmp"
	"slices"

	"eightqueens/tools/internal/course"
)

// A spare says why a file counts only when its lesson has none of a lower rank.
// The zero value is that of an ordinary Go file.
type spare struct {
	rank int
	why  string
}

var (
	notDotGo     = spare{1, "its name does not end in .go"}
	displaced    = spare{1, "it is of the kit's own problem with that name"}
	empty        = spare{2, "it is empty"}
	underscored  = spare{2, "Go ignores a name that begins with _"}
	markedIgnore = spare{2, "it is marked //go:build ignore"}
	backup       = spare{3, "it is a backup"}
)

// withoutSpares keeps the sources of the lowest rank.
func withoutSpares(sources []*goFile, n *notes) []*goFile {
	best := slices.MinFunc(sources, func(a, b *goFile) int { return cmp.Compare(a.spare.rank, b.spare.rank) })
	var kept []*goFile
	for _, s := range sources {
		if s.spare.rank == best.spare.rank {
			kept = append(kept, s)
			continue
		}
		n.add(s.path(), "skipped, as "+s.spare.why)
		if s.hasCode() {
			n.overlook(s.path(), false) // most are earlier drafts
		}
	}
	return kept
}

// withoutStubs drops the lesson's stubs if there is a started version of them.
// A stub that has only a helper or a backup beside it stays.
func (w *walker) withoutStubs(id string, sources []*goFile) []*goFile {
	if w.IsStub == nil || len(sources) == 1 {
		return sources
	}
	var stubs, kept []*goFile
	for _, s := range sources {
		if w.IsStub(id, s.data) {
			stubs = append(stubs, s)
		} else {
			kept = append(kept, s)
		}
	}
	replaces := func(s *goFile) bool { return s.spare.rank <= notDotGo.rank && overlap(s, stubs[0]) }
	if len(stubs) == 0 || !slices.ContainsFunc(kept, replaces) {
		return sources
	}
	for _, s := range stubs {
		w.notes.add(s.path(), "skipped, as it is still the stub")
	}
	return kept
}

// withoutGiven drops the copies of an exercise's given code, under any name, and any
// other version that has its name.
func (w *walker) withoutGiven(id string, sources []*goFile) []*goFile {
	given, has := w.Given[id]
	if !has {
		return sources
	}
	return slices.DeleteFunc(sources, func(s *goFile) bool {
		if bytes.Equal(s.data, given) {
			return true
		}
		named := original(s.stem)+".go" == course.GivenFile
		if named {
			w.notes.add(s.path(), "put back as it was given")
		}
		return named
	})
}
