package submission

import (
	"bytes"
	"cmp"
	"go/build/constraint"
	"go/parser"
	"go/token"
	"path"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/encoding/charmap"

	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/internal/source"
)

var (
	buildLine = lazy.Regexp(`(?m)^//go:build\b.*`)
	lineEnds  = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")
)

// A goFile is a Go file that may belong to a lesson.
type goFile struct {
	folder  place
	name    string // as it was handed in
	stem    string // name without its extensions
	raw     []byte
	data    []byte   // repaired
	repairs []string // what was done to data
	pkg     string   // empty if the package clause cannot be parsed
	tooBig  bool
	spare   spare

	external  bool // it is a test in the package NAME_test
	misnamed  bool // only its content shows it to be Go
	excluded  bool // Go would leave it out, by its name or its build constraint
	elsewhere bool // but not on Windows, or not on macOS

	// The names in data. Most files are never asked.
	declared  func() []string
	mentioned func() map[string]bool
}

func newGoFile(folder place, name string, raw []byte) *goFile {
	s := &goFile{folder: folder, name: name, raw: raw, tooBig: len(raw) > MaxSource}
	stem, isSource := sourceStem(name)
	s.stem = stem
	s.misnamed = !isSource
	s.decode(raw)
	s.readPlatform()
	s.readHeader()
	s.mentioned = sync.OnceValue(func() map[string]bool { return identifiers(s.data) })
	s.declared = sync.OnceValue(func() []string { return declarations(s.data) })
	switch {
	case len(bytes.TrimSpace(s.data)) == 0:
		s.spare = empty
	case strings.HasPrefix(name, "_"):
		s.spare = underscored
	case s.misnamed && backupName().MatchString(name):
		s.spare = backup
	case s.misnamed:
		s.spare = cmp.Or(s.spare, notDotGo)
	}
	return s
}

func (s *goFile) path() string { return path.Join(s.folder.path, s.name) }

// decode sets s.data to raw, in UTF-8 and with Unix line ends.
func (s *goFile) decode(raw []byte) {
	var from string
	s.data, from = source.Decode(raw, charmap.Windows1252)
	if from != "" {
		s.repairs = append(s.repairs, "converted from "+from+" to plain UTF-8")
	}
	if bytes.ContainsRune(s.data, '\r') {
		s.data = []byte(lineEnds.Replace(string(s.data)))
		s.repairs = append(s.repairs, "converted the line ends to LF")
	}
}

// hasCode reports whether s declares more than a main function to try things out.
func (s *goFile) hasCode() bool {
	return slices.ContainsFunc(s.declared(), func(name string) bool { return name != "main" })
}

// readPlatform sets s.excluded and s.elsewhere.
func (s *goFile) readPlatform() {
	name := "x" + original(s.stem) + ".go" // a leading _ makes a spare instead
	s.excluded = !builds(system, name, s.data)
	s.elsewhere = s.excluded && (builds("windows", name, s.data) || builds("darwin", name, s.data))
}

// readHeader sets s.pkg and blanks any build constraint, so that nothing later
// reads it for the machine at hand.
func (s *goFile) readHeader() {
	f, err := parser.ParseFile(token.NewFileSet(), "", s.data, parser.PackageClauseOnly)
	if err != nil {
		return
	}
	s.pkg = f.Name.Name
	clause := f.Package - f.FileStart
	header, body := s.data[:clause], s.data[clause:]
	line := buildLine().Find(header)
	if line == nil {
		return
	}
	if needsIgnore(string(line)) {
		s.spare = markedIgnore
	}
	s.data = append(buildLine().ReplaceAll(header, []byte("//")), body...)
	if s.excluded {
		s.repairs = append(s.repairs, "dropped the //go:build line")
	}
}

// needsIgnore reports whether a build constraint holds only with the tag "ignore".
func needsIgnore(line string) bool {
	expr, err := constraint.Parse(line)
	return err == nil && expr.Eval(func(string) bool { return true }) && !expr.Eval(func(tag string) bool { return tag != "ignore" })
}
