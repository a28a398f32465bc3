package mend

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"

	"eightqueens/tools/internal/source"
)

// An editor proposes edits to a draft. It need not be careful: an edit that does
// not compile is dropped, and a wrong one fails the checks.
type editor struct {
	draft
	*source.Package
	parents          map[ast.Node]ast.Node
	referenceStrings []string
	recursive        []*ast.CallExpr
	proposed         []edit
}

func newEditor(d draft, p *source.Package, referenceStrings []string) *editor {
	return &editor{draft: d, Package: p, parents: source.Parents(p.Files...), referenceStrings: referenceStrings}
}

// propose returns every edit, the likeliest first. Of two that are as likely, the
// one that adds less is the neater mend.
func (ed *editor) propose() []edit {
	ed.recursive = ed.RecursiveCalls()
	for _, node := range source.All[ast.Node](ed.Roots()...) {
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
	grows := func(e edit) int { return btoi(len(e.patches[0].Text) > int(e.patches[0].To-e.patches[0].From)+2) }
	shifts := func(e edit) int { // another number can make up for a slip elsewhere
		_, err := strconv.Atoi(e.patches[0].Text)
		return btoi(err == nil)
	}
	slices.SortStableFunc(ed.proposed, func(a, b edit) int { return cmp.Or(a.cost-b.cost, grows(a)-grows(b), shifts(a)-shifts(b)) })
	return ed.proposed
}

// add proposes to put text in the place of s. The caller may add to the edit at once.
func (ed *editor) add(cost int, s source.Span, text string) *edit {
	ed.proposed = append(ed.proposed, edit{patches: []source.Patch{s.With(text)}, cost: cost, how: ed.text[s.From:s.To] + " to " + text})
	return &ed.proposed[len(ed.proposed)-1]
}

func tokenAt(at token.Pos, tok token.Token) source.Span {
	return source.Between(at, at+token.Pos(len(tok.String())))
}

func (ed *editor) textOf(node ast.Node) string { return ed.text[node.Pos():node.End()] }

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
				if object.Parent() == scope && !ed.initialising(object, at) {
					values = append(append(values, value{name, object.Type()}), ed.fields(name, object.Type())...)
				}
			}
		}
	}
	return values
}

// initialising reports whether a package variable gets its value from the code at a
// position, which therefore must not mention it.
func (ed *editor) initialising(variable types.Object, at token.Pos) bool {
	for _, init := range ed.InitOrder {
		if init.Lhs[0] == variable && source.SpanOf(init.Rhs).Contains(at) {
			return true
		}
		for _, call := range source.All[*ast.CallExpr](init.Rhs) {
			fn, ok := ed.Referent(call.Fun).(*types.Func)
			if ok && init.Lhs[0] == variable && fn.Scope() != nil && fn.Scope().Contains(at) {
				return true
			}
		}
	}
	return false
}

// explores reports whether a node holds a recursive call.
func (ed *editor) explores(node ast.Node) bool {
	return node != nil && slices.ContainsFunc(ed.recursive, func(call *ast.CallExpr) bool { return source.SpanOf(node).Holds(source.SpanOf(call)) })
}

// fields returns the fields of a struct, or of what a pointer points at.
func (ed *editor) fields(name string, t types.Type) (values []value) {
	if pointer := as[*types.Pointer](t); pointer != nil {
		t = pointer.Elem()
		if as[*types.Basic](t) != nil || as[*types.Slice](t) != nil {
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

// typeText returns t as the learner would write it.
func (ed *editor) typeText(t types.Type) string {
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
		return []string{ed.typeText(t) + "{}"}
	}
	return []string{"nil"}
}

func first[E any](n int, list []E) []E { return list[:min(n, len(list))] }
