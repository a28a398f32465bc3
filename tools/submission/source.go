package submission

import (
	"bytes"
	"cmp"
	"go/ast"
	"go/build/constraint"
	"go/parser"
	"go/token"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/encoding/charmap"

	"eightqueens/tools/archive/charset"
)

var (
	buildLine = regexp.MustCompile(`(?m)^//go:build\b.*`)
	lineEnds  = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")
)

// A source is a Go file that may belong to a lesson.
type source struct {
	folder  place
	name    string   // as it was handed in
	stem    string   // name without its extensions
	data    []byte   // repaired
	repairs []string // what was done to data
	pkg     string   // empty if the package clause cannot be parsed
	tooBig  bool
	spare   spare

	misnamed bool // only its content shows it to be Go

	// declared returns the declarations in data. Most files are never asked.
	declared func() []string
}

func newSource(folder place, name string, raw []byte) *source {
	s := &source{folder: folder, name: name, tooBig: len(raw) > MaxSource}
	stem, isSource := sourceStem(name)
	s.stem, s.misnamed = stem, !isSource
	s.decode(raw)
	s.readHeader()
	s.declared = sync.OnceValue(func() []string { return declarations(s.data) })
	switch {
	case len(bytes.TrimSpace(s.data)) == 0:
		s.spare = empty
	case strings.HasPrefix(name, "_"):
		s.spare = underscored
	case s.misnamed && backupName.MatchString(name):
		s.spare = backup
	case s.misnamed:
		s.spare = cmp.Or(s.spare, notDotGo)
	}
	return s
}

func (s *source) path() string { return path.Join(s.folder.path, s.name) }

// decode sets s.data to raw, in UTF-8 and with Unix line ends.
func (s *source) decode(raw []byte) {
	var from string
	if s.data, from = charset.Decode(raw, charmap.Windows1252); from != "" {
		s.repairs = append(s.repairs, "converted from "+from+" to plain UTF-8")
	}
	if bytes.ContainsRune(s.data, '\r') {
		s.data = []byte(lineEnds.Replace(string(s.data)))
		s.repairs = append(s.repairs, "converted the line ends to LF")
	}
}

// readHeader sets s.pkg and blanks any build constraint, which would make the
// grade depend on the machine.
func (s *source) readHeader() {
	f, err := parser.ParseFile(token.NewFileSet(), "", s.data, parser.PackageClauseOnly)
	if err != nil {
		return
	}
	s.pkg = f.Name.Name
	clause := f.Package - f.FileStart
	header, body := s.data[:clause], s.data[clause:]
	line := buildLine.Find(header)
	if line == nil {
		return
	}
	if needsIgnore(string(line)) {
		s.spare = markedIgnore
	}
	s.data = append(buildLine.ReplaceAll(header, []byte("//")), body...)
	s.repairs = append(s.repairs, "dropped the //go:build line")
}

// needsIgnore reports whether a build constraint holds only with the tag "ignore".
func needsIgnore(line string) bool {
	expr, err := constraint.Parse(line)
	return err == nil && expr.Eval(func(string) bool { return true }) && !expr.Eval(func(tag string) bool { return tag != "ignore" })
}

// declarations returns, sorted, the top-level names in a file that a package may
// declare only once. It leaves methods out, and reads past syntax errors.
func declarations(data []byte) []string {
	f, _ := parser.ParseFile(token.NewFileSet(), "", data, parser.SkipObjectResolution)
	var names []string
	add := func(ids ...*ast.Ident) {
		for _, id := range ids {
			if id.Name != "_" && id.Name != "init" {
				names = append(names, id.Name)
			}
		}
	}
	ast.Inspect(f, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.File, *ast.GenDecl:
			return true
		case *ast.FuncDecl:
			if n.Recv == nil {
				add(n.Name)
			}
		case *ast.TypeSpec:
			add(n.Name)
		case *ast.ValueSpec:
			add(n.Names...)
		}
		return false
	})
	slices.Sort(names)
	return names
}
