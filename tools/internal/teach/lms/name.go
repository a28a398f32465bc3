package lms

import (
	"slices"
	"strings"

	"eightqueens/tools/internal/lazy"
)

var (
	nameWord = lazy.Regexp(`[\pL\pM]+`)
	nonASCII = lazy.Regexp(`[^\x00-\x7f]`)
)

// isOwn reports whether work could be named for the student on the roster who has its
// id. It is lenient, as names are spelled in many ways, and it never decides whose
// work is whose: it only tells a download of students from one of groups.
func (r *Roster) isOwn(work Student) bool {
	m, ok := r.Find(work.ID)
	if !ok {
		return false
	}
	filed, parts := strings.Join(nameWords(work.Name), ""), nameWords(m.Name)
	identifier := strings.Join(nameWords(r.rows[r.byID[m.ID]][0]), "")
	if len(parts) == 0 || strings.Contains(identifier, filed) { // as with "Participant", under blind marking
		return true
	}
	return slices.ContainsFunc(parts, func(part string) bool {
		plain := nonASCII().ReplaceAllString(part, "")
		return strings.Contains(filed, part) || len(plain) > 1 && strings.Contains(nonASCII().ReplaceAllString(filed, ""), plain)
	})
}

// isAnothers reports whether work has the id of a student on the roster, and not their name.
func (r *Roster) isAnothers(work Student) bool {
	_, known := r.Find(work.ID)
	return known && !r.isOwn(work)
}

func nameWords(name string) []string { return nameWord().FindAllString(strings.ToLower(name), -1) }
