package build

import (
	"errors"
	"fmt"
	"go/ast"
	"go/scanner"
	"go/token"
	"maps"
	"slices"
	"strings"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/instrument"
	"eightqueens/tools/internal/source"
)

// Allowed lists the standard packages that a solution may import. None of them
// reaches files, the network, other programs or raw memory.
var Allowed = []string{
	"bufio", "bytes", "cmp", "container/heap", "container/list", "container/ring",
	"context", "encoding/binary", "errors", "fmt", "hash/fnv", "hash/maphash", "io", "iter", "log", "maps",
	"math", "math/big", "math/bits", "math/cmplx", "math/rand", "math/rand/v2", "regexp",
	"slices", "sort", "strconv", "strings", "sync", "sync/atomic", "text/tabwriter",
	"time", "unicode", "unicode/utf16", "unicode/utf8",
}

// sitesPerLesson spaces out site numbers. The learner's count from 0, and those
// of the reference that stands in for lesson n from n*sitesPerLesson.
const (
	sitesPerLesson = 1 << 24
	givenSites     = 100 * sitesPerLesson // past any lesson's
)

// screen refuses what a solution may not contain, and returns the rest parsed.
func screen(e *course.Exercise, mode Mode, files []source.File, imports ...Import) (parsed []*source.Buffer, refusal *Refusal) {
	for _, f := range files {
		b, err := source.Parse(f)
		if list, ok := errors.AsType[scanner.ErrorList](err); ok {
			return nil, &Refusal{Mistake: "compile", Message: doesNotCompile + indent + list[0].Error(), unparsed: true}
		}
		if refusal := refuse(e, mode, b.Fset, b.Syntax, imports); refusal != nil {
			return nil, refusal
		}
		parsed = append(parsed, b)
	}
	return parsed, nil
}

// add notes what a package holds, and returns its files as they are to be compiled.
// Its sites are numbered from first.
func (p *Program) add(parsed []*source.Buffer, mode Mode, first int) (files []source.File) {
	var options instrument.Options
	options.Updates = slices.ContainsFunc(parsed, func(b *source.Buffer) bool { return instrument.Concurrent(b.Syntax) })
	if mode == Variants {
		options.Uncounted = Uncounted
		options.Sizes = true
	}
	for _, b := range parsed {
		if mode == Timed {
			files = append(files, b.File)
			continue
		}
		file, sites := options.File(b, first)
		files = append(files, file)
		for _, site := range sites {
			p.own[first] = site
			first++
		}
		for _, name := range source.All[*ast.SelectorExpr](b.Syntax) {
			if pkg, ok := name.X.(*ast.Ident); ok {
				p.Mentions[pkg.Name+"."+name.Sel.Name] = source.PositionOf(b.Fset, name.Pos()).String()
			}
		}
		p.Stateful = p.Stateful || slices.ContainsFunc(b.Syntax.Decls, holdsState)
	}
	return files
}

// addGiven returns the exercise's given code as it is to be compiled. Its steps count,
// but like those of an imported lesson, they are not the learner's own.
func (p *Program) addGiven(mode Mode) ([]source.File, error) {
	parsed, refusal := screen(p.Exercise, Counted, p.Exercise.GivenFiles())
	if refusal != nil {
		return nil, fmt.Errorf("the given code of %s is refused: %s", p.Exercise, refusal.Message)
	}
	if parsed == nil {
		return nil, nil
	}
	given := &Program{own: maps.Clone(p.imported), Mentions: map[string]string{}}
	files := given.add(parsed, mode, givenSites)
	p.imported = given.own
	p.Stateful = p.Stateful || given.Stateful
	return files, nil
}

// noteUses adds to p.Uses what some files take from their imports.
func (p *Program) noteUses(parsed []*source.Buffer) {
	for _, b := range parsed {
		note := func(name string, at ast.Node) {
			if _, known := p.Uses[name]; !known {
				p.Uses[name] = source.PositionOf(b.Fset, at.Pos())
			}
		}
		selectors := source.All[*ast.SelectorExpr](b.Syntax)
		for _, spec := range b.Syntax.Imports {
			i := source.ImportOf(spec)
			for _, x := range selectors {
				if pkg, ok := x.X.(*ast.Ident); ok && pkg.Name == i.Name {
					note(i.Path+"."+x.Sel.Name, x)
				}
			}
			if i.Name == "." {
				for _, name := range source.All[*ast.Ident](b.Syntax) {
					note(i.Path+"."+name.Name, name)
				}
			}
			note(i.Path, spec)
		}
	}
}

func refuse(l *course.Exercise, mode Mode, fset *token.FileSet, file *ast.File, imports []Import) *Refusal {
	at := func(node ast.Node, mistake, format string, args ...any) *Refusal {
		p := fset.PositionFor(node.Pos(), false)
		at := source.Position{File: p.Filename, Line: p.Line}
		message := fmt.Sprintf(format, args...)
		reason, _, _ := strings.Cut(message, "\n")
		return &Refusal{Mistake: mistake, Message: at.String() + ": " + message, At: at, Reason: reason}
	}
	isTest := mode == Tested && strings.HasSuffix(fset.Position(file.Package).Filename, "_test.go")
	if file.Name.Name != l.Package() && (!isTest || file.Name.Name != l.Package()+"_test") {
		return at(file.Name, "compile", "the file says \"package %s\", but this lesson needs \"package %s\".", file.Name, l.Package())
	}
	for _, group := range file.Comments {
		for _, c := range group.List {
			if strings.HasPrefix(c.Text[2:], "line ") && fset.Position(c.End()+1) != fset.PositionFor(c.End()+1, false) {
				return at(c, "compile", "a line directive would make messages point at the wrong place. Delete it.")
			}
		}
	}
	for _, spec := range file.Imports {
		path := source.ImportOf(spec).Path
		katas := mode == Variants && path == instrument.Driver || mode == Tested && path == Steady
		own := slices.ContainsFunc(imports, func(i Import) bool { return i.Path == path })
		if reason := whyNot(l, path); reason != "" && !katas && !own && (!isTest || !testMayImport(l, spec)) {
			return at(spec, "import", "you cannot import %q.\n\n%s", path, reason)
		}
	}
	return nil
}

// MayImport reports whether a solution of the lesson may import path.
func MayImport(l *course.Exercise, path string) bool { return whyNot(l, path) == "" }

// whyNot returns the reason that lesson l may not import path, or "" if it may.
func whyNot(l *course.Exercise, path string) string {
	var earlier []string
	for _, other := range course.Lessons() {
		if other.ID < l.ID {
			earlier = append(earlier, other.ImportPath())
		}
	}
	switch {
	case slices.Contains(Allowed, path), slices.Contains(earlier, path):
		return ""
	case strings.HasPrefix(path, "eightqueens/reference"):
		return "That is the reference solution. The lesson asks for your own."
	case strings.Contains(path, "eightqueens"), strings.Contains(path, "lessons/"), strings.HasPrefix(path, "."):
		return "Of this kit, a lesson may import only earlier lessons, by these paths:\n\n" +
			indent + strings.Join(append(earlier, "(no others)"), "\n"+indent)
	}
	return "A solution only computes, so packages that could reach files, the network or the grader are closed to it. " +
		"To print while you debug, use fmt.Println. You may import earlier lessons and " + strings.Join(Allowed, ", ") + "."
}

// holdsState reports whether decl is a package variable or an init function.
func holdsState(decl ast.Decl) bool {
	if fn, ok := decl.(*ast.FuncDecl); ok {
		return fn.Recv == nil && fn.Name.Name == "init"
	}
	gen, ok := decl.(*ast.GenDecl)
	return ok && gen.Tok == token.VAR
}
