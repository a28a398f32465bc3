package build

import (
	"errors"
	"fmt"
	"go/ast"
	"go/scanner"
	"go/token"
	"slices"
	"strconv"
	"strings"

	"eightqueens/tools/course"
	"eightqueens/tools/instrument"
	"eightqueens/tools/internal/source"
	"eightqueens/tools/submission"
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
const sitesPerLesson = 1 << 24

// A Refusal says why a lesson's source cannot run.
type Refusal struct {
	Mistake string // "compile" or "import"
	Message string
	Errors  string // of a test program: all that the compiler said

	unparsed bool
}

// A counted package is one lesson's files, screened and instrumented.
type counted struct {
	files    []submission.File
	sites    map[int]instrument.Site
	stateful bool
	mentions map[string]string
}

// screen refuses what a solution may not contain, and instruments the rest.
func (tc *Toolchain) screen(l course.Lesson, files []submission.File, firstSite int) (counted, *Refusal) {
	src := counted{sites: map[int]instrument.Site{}, mentions: map[string]string{}}
	var parsed []*source.Buffer
	var options instrument.Options
	for _, f := range files {
		b, err := source.Parse(f)
		if list, ok := errors.AsType[scanner.ErrorList](err); ok {
			return src, &Refusal{Mistake: "compile", Message: doesNotCompile + indent + list[0].Error(), unparsed: true}
		}
		if refusal := tc.refuse(l, b.Fset, b.Syntax); refusal != nil {
			return src, refusal
		}
		parsed = append(parsed, b)
		options.Updates = options.Updates || instrument.Concurrent(b.Syntax)
	}
	if tc.woven {
		options.Uncounted, options.Sizes = Seam, true
	}
	for _, b := range parsed {
		file, sites := options.File(b, firstSite+len(src.sites))
		for _, site := range sites {
			src.sites[firstSite+len(src.sites)] = site
		}
		src.files = append(src.files, file)
		for _, name := range source.All[*ast.SelectorExpr](b.Syntax) {
			if pkg, ok := name.X.(*ast.Ident); ok {
				src.mentions[pkg.Name+"."+name.Sel.Name] = source.PositionOf(b.Fset, name.Pos()).String()
			}
		}
		src.stateful = src.stateful || slices.ContainsFunc(b.Syntax.Decls, holdsState)
	}
	return src, nil
}

func (tc *Toolchain) refuse(l course.Lesson, fset *token.FileSet, file *ast.File) *Refusal {
	at := func(node ast.Node, mistake, format string, args ...any) *Refusal {
		p := fset.PositionFor(node.Pos(), false)
		return &Refusal{Mistake: mistake, Message: fmt.Sprintf("%s:%d: ", p.Filename, p.Line) + fmt.Sprintf(format, args...)}
	}
	isTest := tc.testing && strings.HasSuffix(fset.Position(file.Package).Filename, "_test.go")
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
		path, _ := strconv.Unquote(spec.Path.Value)
		katas := tc.woven && path == instrument.Driver || tc.testing && path == Steady
		if reason := whyNot(l, path); reason != "" && !katas && (!isTest || !tc.testMayImport(l, spec)) {
			return at(spec, "import", "you cannot import %q.\n\n%s", path, reason)
		}
	}
	return nil
}

// MayImport reports whether a solution of the lesson may import path.
func MayImport(l course.Lesson, path string) bool { return whyNot(l, path) == "" }

// whyNot returns the reason that lesson l may not import path, or "" if it may.
func whyNot(l course.Lesson, path string) string {
	var earlier []string
	for _, other := range course.All() {
		if other < l {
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
