package submission

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"

	"eightqueens/tools/internal/source"
)

// A candidate is the files that one folder holds for one lesson, by their content.
type candidate map[string]*goFile

// choose returns the work in sources, which all belong to one lesson.
func choose(sources []*goFile, n *notes) Work {
	var all []candidate
	for _, folder := range byFolder(withoutSpares(sources, n)) {
		folder = forPlatform(folder, n)
		for _, s := range folder {
			if s.tooBig {
				return problem("%s is larger than %d KiB; keep only the solution in it", s.path(), MaxSource>>10)
			}
		}
		all = append(all, newCandidate(folder, n))
	}
	for _, other := range all[1:] {
		if !maps.EqualFunc(all[0], other, func(_, _ *goFile) bool { return true }) {
			return undecided(all, "found two different versions, %s and %s; keep only the one to be graded", all[0], other)
		}
		n.add(other.String(), "skipped, as it is the same as "+all[0].String())
	}
	files, size := all[0].sorted(), 0
	for _, s := range files {
		size += len(s.data)
	}
	if size > MaxSource {
		return problem("%s is larger than %d KiB in all; keep only the solution", all[0], MaxSource>>10)
	}
	if a, b, name := redeclared(files); name != "" {
		return undecided(all[:1], "%s and %s differ, and both declare %s; keep only the one to be graded", a.path(), b.path(), name)
	}
	return rename(files, n)
}

func problem(format string, args ...any) Work {
	return Work{Problem: fmt.Sprintf(format, args...)}
}

// undecided is like problem, and keeps the files for whoever has to choose.
func undecided(versions []candidate, format string, args ...any) Work {
	work := problem(format, args...)
	for _, c := range versions {
		for _, s := range c.sorted() {
			work.Versions = append(work.Versions, source.File{Name: s.path(), Data: s.data})
		}
	}
	return work
}

// byFolder groups sources by folder, in the order that they were found.
func byFolder(sources []*goFile) (folders [][]*goFile) {
	index := map[string]int{}
	for _, s := range sources {
		i, seen := index[s.folder.key]
		if !seen {
			i = len(folders)
			folders = append(folders, nil)
		}
		index[s.folder.key] = i
		folders[i] = append(folders[i], s)
	}
	return folders
}

// newCandidate keeps, of identical files, the one with the shortest name, which is
// likely the original.
func newCandidate(folder []*goFile, n *notes) candidate {
	c := candidate{}
	for _, s := range folder {
		if twin := c[string(s.data)]; twin != nil {
			if len(twin.name) <= len(s.name) {
				s, twin = twin, s
			}
			n.add(twin.path(), "skipped, as it is the same as "+s.path())
		}
		c[string(s.data)] = s
	}
	return c
}

func (c candidate) sorted() []*goFile {
	return slices.SortedFunc(maps.Values(c), func(a, b *goFile) int {
		if a.name == b.name {
			return slices.Compare(a.data, b.data)
		}
		return strings.Compare(a.name, b.name)
	})
}

// String names the candidate by its first file.
func (c candidate) String() string {
	name := c.sorted()[0].path()
	if len(c) > 1 {
		name += fmt.Sprintf(" (with %d more)", len(c)-1)
	}
	return name
}

// redeclared finds two files of one package that declare the same name.
func redeclared(files []*goFile) (a, b *goFile, name string) {
	if len(files) == 1 {
		return nil, nil, ""
	}
	owners := map[string]*goFile{}
	for _, s := range files {
		for _, name := range s.declared() {
			key := fmt.Sprint(name, " ", s.external)
			if owner := owners[key]; owner != nil && owner != s {
				return owner, s, name
			}
			owners[key] = s
		}
	}
	return nil, nil, ""
}

// rename gives each file a safe name that is unique even where case is ignored,
// and notes everything that was done to it.
func rename(sources []*goFile, n *notes) (work Work) {
	taken := map[string]bool{}
	for i, s := range sources {
		stem, ending := safeStem(s.stem), ""
		if isTest(s.stem) {
			stem = safeStem(testMark().ReplaceAllString(s.stem, ""))
			ending = "_test"
		}
		for taken[strings.ToLower(stem)] {
			stem += fmt.Sprintf("-%d", i+1)
		}
		taken[strings.ToLower(stem)] = true
		stem += ending
		if stem+".go" != s.name {
			n.add(s.path(), "read as "+stem+".go")
		}
		for _, repair := range s.repairs {
			n.add(s.path(), repair)
		}
		work.Files = append(work.Files, source.File{Name: stem + ".go", Data: s.data})
		if !bytes.Equal(s.raw, s.data) {
			if work.Written == nil {
				work.Written = map[string][]byte{}
			}
			work.Written[stem+".go"] = s.raw
		}
	}
	slices.SortFunc(work.Files, func(a, b source.File) int { return strings.Compare(a.Name, b.Name) })
	return work
}
