package submission

import (
	"bytes"
	"fmt"
	"go/build"
	"go/token"
	"io"
	"slices"
	"strings"
)

// Build constraints are read for one platform, whatever machine kata runs on.
const (
	system    = "linux"
	processor = "amd64"
	release   = 26 // Go 1.26
)

// builds reports whether Go takes a file on the given system, with no cgo and no
// tags. It takes one that it cannot parse, and leaves that to the compiler.
func builds(goos, name string, data []byte) bool {
	platform := build.Context{
		GOOS: goos, GOARCH: processor, Compiler: "gc", ToolTags: []string{processor + ".v1"},
		OpenFile: func(string) (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil },
	}
	for minor := 1; minor <= release; minor++ {
		platform.ReleaseTags = append(platform.ReleaseTags, fmt.Sprint("go1.", minor))
	}
	matches, err := platform.MatchFile("", name)
	return matches || err != nil
}

// forPlatform drops the files that Go would leave out of one folder's package,
// but for those that the rest cannot do without: the solution may well be in
// safety_windows.go.
func forPlatform(folder []*goFile, n *notes) []*goFile {
	out := slices.DeleteFunc(slices.Clone(folder), func(s *goFile) bool { return !s.excluded })
	kept := func() []*goFile {
		return slices.DeleteFunc(slices.Clone(folder), func(s *goFile) bool { return slices.Contains(out, s) })
	}
	for before := 0; before != len(out); { // a file that is taken may need another
		rest := kept()
		before = len(out)
		out = slices.DeleteFunc(out, func(s *goFile) bool { return s.completes(rest) })
	}
	if len(out) == len(folder) {
		return folder
	}
	for _, s := range out {
		n.add(s.path(), "skipped, as Go leaves it out on "+system+"/"+processor+" with no build tags")
		if slices.ContainsFunc(s.declared(), token.IsExported) {
			n.overlook(s.path(), true)
		}
	}
	return kept()
}

// completes reports whether s repeats no name of the rest, and has something that
// they or the hidden tests may need.
func (s *goFile) completes(rest []*goFile) bool {
	if slices.ContainsFunc(rest, func(other *goFile) bool { return overlap(s, other) }) {
		return false
	}
	return slices.ContainsFunc(s.declared(), isPublic) || slices.ContainsFunc(rest, func(other *goFile) bool {
		setsUp := s.elsewhere && s.mentioned()["init"] && s.uses(other)
		return setsUp || other.uses(s)
	})
}

// uses reports whether s mentions a name that other declares.
func (s *goFile) uses(other *goFile) bool {
	return slices.ContainsFunc(other.declared(), func(name string) bool { return s.mentioned()[unqualified(name)] })
}

func isPublic(name string) bool { return token.IsExported(unqualified(name)) }

// unqualified returns a declared name without the type of a method.
func unqualified(name string) string { return name[strings.LastIndex(name, ".")+1:] }
