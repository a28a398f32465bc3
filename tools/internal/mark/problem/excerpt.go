package problem

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"eightqueens/tools/internal/course"
)

// An excerpt is some validators, with all that they need of the problem's code.
type excerpt struct {
	*Problem
	all     []ast.Decl
	decls   map[ast.Decl]bool
	imports map[string]string // paths, by name
	secret  bool              // they need some of the solution
}

func (p *Problem) excerpt(functions ...*function) *excerpt {
	x := &excerpt{Problem: p, decls: map[ast.Decl]bool{}, imports: map[string]string{}}
	for _, file := range p.source.Files {
		x.all = append(x.all, course.Ungrouped(file)...)
	}
	for _, f := range functions {
		if f.validator != nil {
			x.take(f.validator)
		}
	}
	return x
}

// hides reports whether f's cases stay hidden, because its validator would give away
// some of the solution.
func (p *Problem) hides(f *function) bool { return p.excerpt(f).secret }

func (x *excerpt) take(decl ast.Decl) {
	if x.decls[decl] {
		return
	}
	x.decls[decl] = true
	for _, object := range x.mentioned(decl) {
		from := x.declaration(object)
		if name, ok := object.(*types.PkgName); ok {
			x.imports[name.Name()] = name.Imported().Path()
		} else if x.inCases(from) {
			x.take(from)
		} else if !object.Exported() || !x.isGiven(from) {
			x.secret = true
		}
	}
	// A type takes its methods along, and a variable the init that fills it.
	for _, fn := range funcs(x.cases()) {
		var owners []types.Object
		if fn.Recv != nil {
			owners = x.mentioned(fn.Recv)
			x.secret = x.secret || fn == decl && !x.inCases(x.declaration(owners[0]))
		} else if fn.Name.Name == "init" {
			owners = x.mentioned(fn)
		}
		if slices.ContainsFunc(owners, func(o types.Object) bool { return x.declaration(o) == decl }) {
			x.take(fn)
		}
	}
}

// mentioned returns the problem's own objects that node refers to.
func (p *Problem) mentioned(node ast.Node) (objects []types.Object) {
	for node := range ast.Preorder(node) {
		if name, ok := node.(*ast.Ident); ok && p.source.Uses[name] != nil && p.source.Uses[name].Pkg() == p.source.Types {
			objects = append(objects, p.source.Uses[name])
		}
	}
	return objects
}

// declaration returns the one at the top of a file that holds object.
func (x *excerpt) declaration(object types.Object) ast.Decl {
	return x.all[slices.IndexFunc(x.all, func(d ast.Decl) bool { return object.Pos() < d.End() })]
}

func (x *excerpt) inCases(decl ast.Decl) bool {
	return decl.Pos() >= x.cases().FileStart && !x.inGiven(decl.Pos())
}

// isGiven reports whether a learner has decl without writing it.
func (x *excerpt) isGiven(decl ast.Decl) bool {
	inStub := func(g course.Given) bool { return !g.Apart && g.Decl.Pos() == decl.Pos() }
	return x.inGiven(decl.Pos()) || slices.ContainsFunc(x.API().Given, inStub)
}

// code returns the declarations without their comments above, which may speak of the rest.
func (x *excerpt) code() (code string) {
	start := x.cases().FileStart
	for _, decl := range x.all {
		if x.decls[decl] {
			code += "\n" + course.Source(decl, func(from, to token.Pos) string { return string(x.files[1].Data[from-start : to-start]) }) + "\n"
		}
	}
	return code
}
