package mend

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"

	"eightqueens/tools/internal/typed"
)

// An editor proposes edits to a draft. It need not be careful: an edit that does
// not compile is dropped, and a wrong one fails the checks.
type editor struct {
	draft
	*typed.Package
	parents  map[ast.Node]ast.Node
	wordings []string // the reference's string literals
	proposed []edit
}

func newEditor(d draft, p *typed.Package, wordings []string) *editor {
	ed := &editor{draft: d, Package: p, parents: map[ast.Node]ast.Node{}, wordings: wordings}
	for _, file := range p.Files {
		ast.PreorderStack(file, nil, func(node ast.Node, above []ast.Node) bool {
			if len(above) > 0 {
				ed.parents[node] = above[len(above)-1]
			}
			return true
		})
	}
	return ed
}

// propose returns every edit, the likeliest first. Of two that are as likely, the
// one that adds less is the neater mend.
func (ed *editor) propose() []edit {
	for _, node := range all[ast.Node](ed.roots()...) {
		switch node := node.(type) {
		case ast.Expr:
			ed.expression(node)
		case ast.Stmt:
			ed.statement(node)
		}
		ed.declaration(node)
		for _, g := range ed.gaps(node) {
			ed.insertions(g)
		}
	}
	grows := func(e edit) int { return btoi(len(e.patches[0].text) > int(e.patches[0].to-e.patches[0].from)+2) }
	shifts := func(e edit) int { // another number can make up for a slip elsewhere
		_, err := strconv.Atoi(e.patches[0].text)
		return btoi(err == nil)
	}
	slices.SortStableFunc(ed.proposed, func(a, b edit) int { return cmp.Or(a.cost-b.cost, grows(a)-grows(b), shifts(a)-shifts(b)) })
	return ed.proposed
}

// add proposes to put text in the place of s. The caller may add to the edit at once.
func (ed *editor) add(cost int, s span, text string) *edit {
	ed.proposed = append(ed.proposed, edit{patches: []patch{{s, text}}, cost: cost, how: ed.text[s.from:s.to] + " to " + text})
	return &ed.proposed[len(ed.proposed)-1]
}

func (ed *editor) roots() (files []ast.Node) {
	for _, file := range ed.Files {
		files = append(files, file)
	}
	return files
}

func spanOf(node ast.Node) span { return span{node.Pos(), node.End()} }

func tokenAt(at token.Pos, tok token.Token) span { return span{at, at + token.Pos(len(tok.String()))} }

func (ed *editor) source(node ast.Node) string { return ed.text[node.Pos():node.End()] }

// all returns the nodes of one type, in source order.
func all[N ast.Node](roots ...ast.Node) (found []N) {
	for _, root := range roots {
		for node := range ast.Preorder(root) {
			if node, ok := node.(N); ok {
				found = append(found, node)
			}
		}
	}
	return found
}

// around returns the nearest node of one type that encloses node.
func around[N ast.Node](ed *editor, node ast.Node) (found N, ok bool) {
	for node = ed.parents[node]; node != nil && !ok; node = ed.parents[node] {
		found, ok = node.(N)
	}
	return found, ok
}

// function returns the body and type of the innermost function that holds node.
func (ed *editor) function(node ast.Node) (*ast.BlockStmt, *types.Signature) {
	for ; node != nil; node = ed.parents[node] {
		switch fn := node.(type) {
		case *ast.FuncLit:
			return fn.Body, as[*types.Signature](ed.TypeOf(fn))
		case *ast.FuncDecl:
			return fn.Body, as[*types.Signature](ed.TypeOf(fn.Name))
		}
	}
	return nil, nil
}

// A value is something that could be written at some position.
type value struct {
	text string
	typ  types.Type
}

// values returns the variables, constants, fields and functions that are in
// sight at a position, the nearest first.
func (ed *editor) values(at token.Pos) (values []value) {
	inner := cmp.Or(ed.Types.Scope().Innermost(at), ed.Types.Scope())
	for scope := inner; scope != types.Universe; scope = scope.Parent() {
		for _, name := range scope.Names() {
			_, object := inner.LookupParent(name, at)
			switch object.(type) {
			case *types.Var, *types.Const, *types.Func:
				if object.Parent() == scope {
					values = append(append(values, value{name, object.Type()}), ed.fields(name, object.Type())...)
				}
			}
		}
	}
	return values
}

// fields returns the fields of a struct, or of what a pointer points at.
func (ed *editor) fields(name string, t types.Type) (values []value) {
	if pointer := as[*types.Pointer](t); pointer != nil {
		if t = pointer.Elem(); as[*types.Basic](t) != nil || as[*types.Slice](t) != nil {
			return []value{{"*" + name, t}}
		}
	}
	if s := as[*types.Struct](t); s != nil {
		for f := range s.Fields() {
			values = append(values, value{name + "." + f.Name(), f.Type()})
		}
	}
	return values
}

// named returns how to write each value of type t that is in sight.
func (ed *editor) named(at token.Pos, t types.Type) (texts []string) {
	for _, v := range ed.values(at) {
		if t != nil && types.Identical(v.typ, types.Default(t)) {
			texts = append(texts, v.text)
		}
	}
	return texts
}

// lengths returns the length of each slice in sight.
func (ed *editor) lengths(at token.Pos) (texts []string) {
	for _, v := range ed.values(at) {
		if as[*types.Slice](v.typ) != nil {
			texts = append(texts, "len("+v.text+")")
		}
	}
	return texts
}

// spell returns t as the learner would write it.
func (ed *editor) spell(t types.Type) string {
	return types.TypeString(types.Default(t), func(p *types.Package) string {
		if p == ed.Types {
			return ""
		}
		return p.Name()
	})
}

// as returns the underlying type of t if it is a T, and otherwise nil.
func as[T types.Type](t types.Type) (underlying T) {
	if t != nil {
		underlying, _ = t.Underlying().(T)
	}
	return underlying
}

func is(t types.Type, kind types.BasicInfo) bool {
	basic := as[*types.Basic](t)
	return basic != nil && basic.Info()&kind != 0
}

// element returns what indexing a t gives, or nil.
func element(t types.Type) types.Type {
	if pointer := as[*types.Pointer](t); pointer != nil {
		t = pointer.Elem()
	}
	if container := as[interface {
		types.Type
		Elem() types.Type
	}](t); container != nil && as[*types.Chan](t) == nil {
		return container.Elem()
	}
	return nil
}

// constants returns the plainest values of a type, the zero value first.
func (ed *editor) constants(t types.Type) []string {
	switch {
	case is(t, types.IsBoolean):
		return []string{"false", "true"}
	case is(t, types.IsNumeric):
		return []string{"0", "1", "-1"}
	case is(t, types.IsString):
		return []string{`""`}
	case as[*types.Array](t) != nil, as[*types.Struct](t) != nil, as[*types.Map](t) != nil:
		return []string{ed.spell(t) + "{}"}
	}
	return []string{"nil"}
}

func first[E any](n int, list []E) []E { return list[:min(n, len(list))] }
