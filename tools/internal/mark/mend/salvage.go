package mend

import (
	"cmp"
	"context"
	"go/ast"
	"go/types"
	"maps"
	"slices"
	"strings"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/source"
)

// Salvage returns the part of some work that compiles, with the stub's declarations in the place
// of what does not, and the functions that this makes stubs. It returns no files if it fails.
func Salvage(ctx context.Context, req Request) (files []source.File, stubs []string) {
	const most = 50 // rounds, in each of which a declaration goes, and so breaks its users
	parsed := slices.Clone(req.Files)
	for i, f := range parsed {
		parsed[i].Data = whatParses(req.Exercise, f)
	}
	req.Files = parsed
	s := newSearch(ctx, req)
	if s == nil || codeSize(parsed) > maxSource {
		return nil, nil
	}
	d := s.start
	for range most {
		if !s.Toolchain.SafeToCheck(ctx, req.Exercise, d.files()) {
			break
		}
		ed := s.editor(d)
		if ed == nil {
			break
		}
		patches := ed.salvage(req.Exercise)
		if patches == nil {
			return d.files(), req.Exercise.Unwritten(d.files())
		}
		d = d.patched(patches...)
	}
	return nil, nil
}

var (
	declarationStart = lazy.Regexp(`(?m)^(?:func|type|var|const|import)\b`)
	packageClause    = lazy.Regexp(`(?m)^package .*`)
)

// whatParses returns a file in the exercise's package, without the declarations that have a
// syntax error, or the imports that are closed to it.
func whatParses(e *course.Exercise, f source.File) []byte {
	head := "package " + e.Package() + "\n"
	text := packageClause().ReplaceAllString(typeset.Replace(string(f.Data)), "")
	b, err := source.Parse(source.File{Name: f.Name, Data: []byte(head + text)})
	if err != nil {
		kept := head
		starts := append(declarationStart().FindAllStringIndex(text, -1), []int{len(text)})
		for i, start := range starts[:len(starts)-1] {
			more := kept + text[start[0]:starts[i+1][0]] + "\n"
			if _, err := source.Parse(source.File{Data: []byte(more)}); err == nil {
				kept = more
			}
		}
		b, _ = source.Parse(source.File{Name: f.Name, Data: []byte(kept)}) // each part of it has parsed
	}
	for _, spec := range b.Syntax.Imports {
		if !build.MayImport(e, source.ImportOf(spec).Path) {
			b.Patch(source.DropImport(b.Syntax, spec))
		}
	}
	return b.Patched().Data
}

// salvage returns the next step toward code that compiles and has all that e asks for, or nil if it does.
func (ed *editor) salvage(e *course.Exercise) (patches []source.Patch) {
	if patches = ed.addImports(); patches != nil {
		return patches
	}
	stub, _ := source.Parse(e.Files(e.Stub())[0]) // the exercise has been opened
	wanted := map[string]ast.Decl{}
	for _, decl := range stub.Syntax.Decls {
		wanted[nameOf(decl)] = decl
	}
	delete(wanted, "")
	missing := maps.Clone(wanted)
	for _, file := range ed.Files {
		for _, decl := range file.Decls {
			delete(missing, nameOf(decl))
			if ed.hasError(decl) || !sameSignature(decl, wanted[nameOf(decl)]) {
				patches = append(patches, source.Replace(decl, ""))
			}
		}
	}
	if patches != nil {
		return patches
	}
	for _, name := range slices.Sorted(maps.Keys(missing)) {
		if !ed.declares(name) {
			patches = append(patches, source.Insert(ed.Files[0].FileEnd, "\n"+stub.Text(missing[name])+"\n"))
		}
	}
	if patches != nil {
		return patches
	}
	return ed.dropImports()
}

// nameOf returns that of a function, or the first that another declaration has.
func nameOf(decl ast.Decl) string {
	if fn, ok := decl.(*ast.FuncDecl); ok {
		return source.FuncName(fn)
	}
	return append(source.Names(decl), "")[0]
}

func (ed *editor) declares(name string) bool { return ed.Types.Scope().Lookup(name) != nil }

func (ed *editor) hasError(decl ast.Decl) bool {
	return slices.ContainsFunc(ed.Errors, func(e types.Error) bool {
		return source.SpanOf(decl).Contains(e.Pos) && !isUnusedImport(e) && !strings.HasPrefix(e.Msg, "\t")
	})
}

// sameSignature reports false only of two functions that differ in their results, or in how many values they take.
func sameSignature(a, b ast.Decl) bool {
	written := func(fields *ast.FieldList) (all []string) {
		for _, field := range cmp.Or(fields, &ast.FieldList{}).List {
			all = append(all, slices.Repeat([]string{types.ExprString(field.Type)}, max(len(field.Names), 1))...)
		}
		return all
	}
	f, isFunc := a.(*ast.FuncDecl)
	g, isOther := b.(*ast.FuncDecl)
	if !isFunc || !isOther {
		return true
	}
	return len(written(f.Type.Params)) == len(written(g.Type.Params)) && slices.Equal(written(f.Type.Results), written(g.Type.Results))
}
