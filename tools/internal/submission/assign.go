package submission

import (
	"slices"
	"strings"
)

// A claim holds the lessons that a file's package clause, folder and name point to.
// Each is an id, or empty.
type claim struct{ clause, folder, name string }

// assign groups sources by lesson id, and notes those that belong to no lesson.
func assign(ids []string, sources []*goFile, n *notes) map[string][]*goFile {
	lessons := map[string]string{} // from an id or a package name to the id
	for _, id := range ids {
		lessons[id], lessons[id[strings.Index(id, "-")+1:]] = id, id
	}
	delete(lessons, "")

	claims := make([]claim, len(sources))
	settled := map[string]*goFile{} // for each lesson, a file that is beyond doubt
	for i, s := range sources {
		c := claim{lessons[s.pkg], lessons[original(s.folder.name)], lessons[original(s.stem)]}
		c.dropCoincidence(s)
		if !s.misnamed && (c.clause == c.folder || c.clause == c.name && c.folder == "") {
			settled[c.clause] = s
		}
		claims[i] = c
	}

	byLesson := map[string][]*goFile{}
	for i, s := range sources {
		if id := claims[i].lesson(s, settled[claims[i].clause]); id != "" {
			byLesson[id] = append(byLesson[id], s)
		} else if s.pkg != "lessons" { // that is the kit's own embed.go
			n.add(s.path(), "skipped, as neither its package nor its name is a lesson's")
			n.overlook(s.path(), s.hasCode())
		}
	}
	return byLesson
}

// dropCoincidence forgets a folder that only happens to have a problem's name, as
// that of a student called Hamilton does.
func (c *claim) dropCoincidence(s *goFile) {
	if !strings.Contains(c.folder, "-") && c.folder != c.clause && !s.folder.holdsExercise() && (c.clause != "" || c.name != "") {
		c.folder = ""
	}
}

// lesson decides where s belongs. The package clause wins, unless it looks wrong:
// learners start lesson 05 from a copy of lesson 02 and forget to change it.
// Rival is a file that surely belongs to the lesson the clause names, or nil.
func (c claim) lesson(s, rival *goFile) string {
	switch {
	case c.folder != "":
		if c.clause != "" && c.clause == c.name && rival == nil {
			return c.clause // only misfiled
		}
		return c.folder
	case c.clause == "":
		return c.name
	case c.name != "" && c.name != c.clause && rival != nil && overlap(s, rival):
		return c.name
	}
	return c.clause
}

// overlap reports whether a and b declare a name in common.
func overlap(a, b *goFile) bool {
	return slices.ContainsFunc(a.declared(), func(name string) bool {
		_, found := slices.BinarySearch(b.declared(), name)
		return found
	})
}
