package submission

import (
	"slices"
	"strings"

	"eightqueens/tools/internal/submission/archive"
)

// test takes a test file. Tests have limits of their own, so that none can make a
// solution unreadable.
func (w *walker) test(parent place, e archive.Entry) {
	if !w.Tests || e.IsSpecial() {
		return
	}
	data, err := w.peeks.Read(e, MaxSource+1)
	if err != nil || len(w.tests) == MaxFiles {
		w.notes.add(parent.child(e.Name).path, "skipped, as it cannot be read or there are too many tests")
		return
	}
	s := newGoFile(parent, e.Name, data)
	s.pkg, s.external = strings.CutSuffix(s.pkg, "_test")
	if s.spare.rank <= notDotGo.rank {
		w.tests = append(w.tests, s)
	}
}

// ownTests chooses each lesson's tests as its solution is chosen. It returns nil if there are none.
func (w *walker) ownTests() (tests map[string]Work) {
	byLesson := assign(w.IDs, w.tests, &w.notes)
	for _, id := range w.IDs {
		if sources := w.withoutShipped(id, byLesson[id]); len(sources) > 0 {
			if tests == nil {
				tests = map[string]Work{}
			}
			tests[id] = choose(sources, &w.notes)
		}
	}
	return tests
}

// withoutShipped drops the test file that the kit ships, unless the learner has changed it.
// Where that is not known, it must not pass for a second version of tests in another folder.
func (w *walker) withoutShipped(id string, sources []*goFile) []*goFile {
	sources = slices.DeleteFunc(sources, func(s *goFile) bool { return w.IsShipped != nil && w.IsShipped(id, s.data) })
	namedAsShipped := func(s *goFile) bool { return original(s.stem) == id[strings.Index(id, "-")+1:]+"_test" }
	others := slices.DeleteFunc(slices.Clone(sources), namedAsShipped)
	return slices.DeleteFunc(sources, func(s *goFile) bool {
		apart := len(others) > 0 && !slices.ContainsFunc(others, func(other *goFile) bool { return other.folder.key == s.folder.key })
		if apart {
			w.notes.add(s.path(), "skipped, as your own tests are in "+others[0].path())
		}
		return apart
	})
}
