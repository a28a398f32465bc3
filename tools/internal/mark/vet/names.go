package vet

import (
	"path"
	"slices"
	"strings"

	"eightqueens/tools/internal/course"

	"github.com/agnivade/levenshtein"
)

var (
	// optional are the parts of a problem's folder that nothing misses when they are misnamed.
	optional = []string{"hints.md", "walkthrough.md", course.BugsFile, "right", "wrong"}

	textEndings = []string{"", ".md", ".markdown", ".txt", ".txtar", ".tar"}
)

// misnamed returns a fault for each file or folder that seems meant for kata, but is not read.
func (x *exam) misnamed() (faults []error) {
	const orHide = "or if it is not for kata, begin its name with _"
	names := x.List("*")
	for _, want := range optional {
		for _, name := range unread(names, want) {
			faults = append(faults, x.Fault(name, 0, "it is not read; the name is %s, so rename it or merge the two, %s", want, orHide))
		}
	}
	for _, name := range slices.Concat(x.List("right/*"), x.List("wrong/*")) {
		base := strings.ToLower(path.Base(name))
		holdsCode := strings.Contains(base, ".go") || x.List(name+"/*.go") != nil
		if holdsCode && path.Ext(name) != ".go" && !setAside(base) {
			faults = append(faults, x.Fault(name, 0, "it is not read; make each solution a file of %s/ whose name ends in .go, %s", path.Dir(name), orHide))
		}
	}
	return faults
}

// unread returns those of names that are nearly want, but are not read as want. Beside a
// file that is read, one with a similar name is taken for a draft.
func unread(names []string, want string) (missed []string) {
	read := slices.Index(names, want)
	if read < 0 {
		read = slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, want) })
	}
	for i, name := range names {
		draft := read >= 0 && path.Ext(want) != "" && !strings.EqualFold(name, want)
		if i != read && !draft && !setAside(name) && nearly(name, want) {
			missed = append(missed, name)
		}
	}
	return missed
}

// setAside reports whether a name is a hidden file's, or that of an editor's backup.
func setAside(name string) bool {
	return strings.ContainsAny(name[:1], "._") || strings.HasSuffix(name, "~")
}

// nearly reports whether name is want with a slip of the keys, an addition or another ending.
func nearly(name, want string) bool {
	name = strings.ToLower(strings.TrimSpace(name))
	ending := path.Ext(name)
	if !slices.Contains(textEndings, ending) || path.Ext(want) == "" && ending != "" {
		return false
	}
	stem, _, _ := strings.Cut(name, ".")
	wanted, _, _ := strings.Cut(want, ".")
	swapped := slices.Equal(slices.Sorted(slices.Values([]byte(stem))), slices.Sorted(slices.Values([]byte(wanted))))
	return swapped || strings.HasPrefix(stem, wanted) || levenshtein.ComputeDistance(stem, wanted) <= 1
}
