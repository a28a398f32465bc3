package archive

import (
	"slices"
	"strings"
)

// A member is one record of an archive's flat list.
type member struct {
	path string // clean and relative; a folder's ends in a slash
	file Entry
}

// newMember cleans the path that an archive gives. Backslashes separate folders
// as slashes do, and ".." is dropped, so that no member leaves its folder.
func newMember(raw string, isDir bool) member {
	// Decode first: the second byte of a GBK character can be a backslash.
	name := strings.ReplaceAll(Printable(decodeName(raw)), `\`, "/")
	clean := strings.Join(slices.DeleteFunc(strings.Split(name, "/"), func(part string) bool {
		return part == "" || part == "." || part == ".."
	}), "/")
	if clean != "" && (isDir || strings.HasSuffix(name, "/")) {
		clean += "/"
	}
	return member{path: clean}
}

// folder returns the folder that holds members, whose paths are relative to it.
func folder(name string, members []member) Entry {
	return Entry{Name: name, list: func() ([]Entry, error) {
		var entries []Entry
		below := map[string][]member{}
		for _, m := range members {
			if first, rest, ok := strings.Cut(m.path, "/"); ok {
				below[first] = append(below[first], member{rest, m.file})
			} else if first != "" {
				m.file.Name = first
				entries = append(entries, m.file)
			}
		}
		for sub := range below {
			entries = append(entries, folder(sub, below[sub]))
		}
		slices.SortStableFunc(entries, func(a, b Entry) int { return strings.Compare(a.Name, b.Name) })
		return entries, nil
	}}
}
