package submission

import (
	"strings"

	"eightqueens/tools/archive"
)

// test takes a test file, unless it has the name of one that the kit ships. Tests have
// limits of their own, so that none can make a solution unreadable.
func (w *walker) test(parent place, e archive.Entry) {
	stem, _ := sourceStem(e.Name)
	if !w.Tests || e.IsSpecial() || w.isLesson(strings.TrimSuffix(original(stem), "_test")) {
		return
	}
	data, err := w.peeks.Read(e, MaxSource+1)
	if err != nil || len(w.tests) == MaxFiles {
		w.notes.add(parent.child(e.Name).path, "skipped, as it cannot be read or there are too many tests")
		return
	}
	s := newSource(parent, e.Name, data)
	if s.pkg = strings.TrimSuffix(s.pkg, "_test"); s.spare.rank <= notDotGo.rank {
		w.tests = append(w.tests, s)
	}
}

// ownTests chooses each lesson's tests as its solution is chosen. It returns nil if there are none.
func (w *walker) ownTests() (tests map[string]Work) {
	byLesson := assign(w.IDs, w.tests, &w.notes)
	for _, id := range w.IDs {
		if sources := byLesson[id]; len(sources) > 0 {
			if tests == nil {
				tests = map[string]Work{}
			}
			tests[id] = choose(sources, &w.notes)
		}
	}
	return tests
}
