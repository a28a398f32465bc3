package own

import (
	"errors"
	"fmt"
	"go/ast"
	"go/token"
	"slices"
	"strconv"
	"strings"

	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/source"
	"eightqueens/tools/words"
)

// What kata cannot run is left out by itself and named, so that it costs no other test.

// An omission is a declaration or an import that has to go.
type omission struct {
	file *file
	pos  token.Pos // anywhere in it
	why  string    // or "" to leave it out in silence
}

// omit takes things out of their files, but for their line breaks.
func (s *Suite) omit(omissions []omission) (err error) {
	edits := map[*file][]source.Patch{}
	for _, o := range omissions {
		edit, label := o.removal()
		if slices.Contains(edits[o.file], edit) {
			continue
		}
		edits[o.file] = append(edits[o.file], edit)
		if o.why != "" && label != "" && !o.file.shipped {
			s.leaveOut(label, o.why)
		}
	}
	for f, its := range edits {
		err = errors.Join(err, f.edit(its...))
	}
	return err
}

func (s *Suite) leaveOut(label, why string) {
	s.LeftOut = append(s.LeftOut, words.Plain(fmt.Sprintf("%s (%s)", label, why)))
}

// placeholders keep a declaration's keyword company, and iota in step.
var placeholders = map[token.Token]string{token.CONST: "_ = iota", token.VAR: "_ int", token.TYPE: "_ int"}

// removal returns the edit that takes o out, and what it is called.
func (o omission) removal() (edit source.Patch, label string) {
	here := source.Span{From: o.pos, To: o.pos}
	for _, d := range o.file.decls() {
		if source.SpanOf(d).Holds(here) {
			return source.Replace(d, placeholders[d.kind]+strings.Repeat("\n", strings.Count(o.file.Text(d), "\n"))), d.label
		}
	}
	for _, spec := range o.file.Syntax.Imports {
		if source.SpanOf(spec).Holds(here) {
			return source.Replace(spec, `_ "errors"`), ""
		}
	}
	return source.Insert(o.pos, ""), ""
}

// closed returns what uses a package or a name that is closed to tests.
func (s *Suite) closed() (omissions []omission) {
	var program []*ast.File
	for _, f := range s.files {
		program = append(program, f.Syntax)
	}
	for _, f := range s.files {
		for _, c := range build.ClosedToTests(s.Exercise, f.Syntax, program) {
			why := "a test cannot use " + c.What
			omissions = append(omissions, omission{f, c.Node.Pos(), why})
			if spec, ok := c.Node.(*ast.ImportSpec); ok {
				omissions = append(omissions, f.users(source.ImportOf(spec))...)
			}
		}
	}
	return omissions
}

// users returns the uses of an import that is closed.
func (f *file) users(i source.Import) (omissions []omission) {
	for _, name := range source.Qualifiers(f.Syntax) {
		if name.Name == i.Name {
			omissions = append(omissions, omission{f, name.Pos(), fmt.Sprintf("a test cannot import %q", i.Path)})
		}
	}
	return omissions
}

// clashes returns one of each two declarations that the learner's tests and the kit's have
// in common. The learner's goes only where they are to learn that go test refuses it.
func (s *Suite) clashes(shipped *file) (omissions []omission) {
	kits := shipped.decls()
	for _, d := range packageDecls(s.files, true) {
		for _, kit := range kits {
			switch {
			case d.label != kit.label, d.label == "_", d.label == "init":
			case s.Foreign:
				omissions = append(omissions, omission{shipped, kit.Pos(), ""})
			default:
				omissions = append(omissions, omission{d.file, d.Pos(), "it is in " + shipped.Name + " too, so give yours another name"})
			}
		}
	}
	return omissions
}

var compileError = lazy.Regexp(`(?m)^(?:\.[/\\])?(\S+_test\.go):(\d+):(\d+): (.*)`)

// faulty returns what the compiler complains of.
func (s *Suite) faulty(output string) (omissions []omission) {
	for _, match := range compileError().FindAllStringSubmatch(output, -1) {
		i := slices.IndexFunc(s.files, func(f *file) bool { return f.Name == match[1] })
		if i < 0 {
			continue
		}
		line, _ := strconv.Atoi(match[2])
		column, _ := strconv.Atoi(match[3])
		if lines := s.files[i].Fset.File(s.files[i].Syntax.FileStart); line <= lines.LineCount() {
			o := omission{s.files[i], lines.LineStart(line) + token.Pos(column-1), match[4]}
			if edit, _ := o.removal(); edit.From < edit.To {
				omissions = append(omissions, o)
			}
		}
	}
	return omissions
}
