// Package search reads from a program's source how it searches: which functions recurse,
// which conditions cut, and what each variable is for. The profile and the replay both go by
// it, and so they count the same things.
package search

import (
	"go/ast"
	"go/types"
	"maps"
	"slices"

	"eightqueens/tools/internal/show/target"
)

// A Search is what the source of a program says.
type Search struct {
	Funcs []*Func // in source order
	Cuts  []Cut
	Usage

	program *target.Program
	byNode  map[ast.Node]*Func
	values  map[types.Object][]*Func // what a function or a variable stands for
	methods map[string][]*Func       // what an interface's method may stand for
}

// A Func is a declared function or a literal.
type Func struct {
	Node ast.Node
	Name string // a literal goes by its variable
	Type *ast.FuncType
	Body *ast.BlockStmt

	Recursive bool     // its calls are those that are counted
	Branches  int      // the places at which it goes deeper
	Loop      ast.Stmt // the outermost in which it does, or nil

	Consults map[string]bool // the variables and fields that can steer it
	Effects  bool            // it prints, or uses a channel, a clock or random numbers

	outer    *Func
	bound    bool // it is a literal that is kept in a variable
	returned bool // it is a literal that is a result
	calls    []*Func
	reaches  map[*Func]bool
}

// Read returns the search of a program.
func Read(p *target.Program) *Search {
	s := &Search{Usage: newUsage(), program: p, byNode: map[ast.Node]*Func{}, values: map[types.Object][]*Func{}, methods: map[string][]*Func{}}
	s.Walk(s.declare)
	s.Walk(s.bind)
	s.Walk(s.link)
	for _, f := range s.Funcs {
		f.reach(f)
	}
	for _, f := range s.Funcs {
		f.Recursive = f.counts()
		if f.returned && f.Recursive {
			f.Name = f.outer.Name
			f.outer.Recursive = false
		}
	}
	for _, f := range s.Funcs {
		s.findCuts(f)
	}
	s.Walk(s.observe)
	return s
}

// Func returns the function that a node is, or nil.
func (s *Search) Func(node ast.Node) *Func { return s.byNode[node] }

// Walk visits each node, with the innermost function around it, which may be nil. It leaves
// out constants and types, which no patch may touch.
func (s *Search) Walk(visit func(in *Func, node ast.Node, parents []ast.Node)) {
	for _, file := range s.program.Files {
		ast.PreorderStack(file, nil, func(node ast.Node, parents []ast.Node) bool {
			if x, ok := node.(ast.Expr); ok && (s.program.Info.Types[x].Value != nil || s.program.Info.Types[x].IsType()) {
				return false
			}
			visit(s.innermost(parents), node, parents)
			return true
		})
	}
}

func (s *Search) innermost(parents []ast.Node) *Func {
	for _, parent := range slices.Backward(parents) {
		if f := s.byNode[parent]; f != nil {
			return f
		}
	}
	return nil
}

func (s *Search) declare(in *Func, node ast.Node, parents []ast.Node) {
	f := &Func{Node: node, Name: "func", outer: in}
	switch node := node.(type) {
	case *ast.FuncDecl:
		f.Name = node.Name.Name
		f.Type = node.Type
		f.Body = node.Body
		s.values[s.program.Defs[node.Name]] = []*Func{f}
		if node.Recv != nil {
			s.methods[f.Name] = append(s.methods[f.Name], f)
		}
	case *ast.FuncLit:
		f.Type = node.Type
		f.Body = node.Body
		_, f.returned = parents[len(parents)-1].(*ast.ReturnStmt)
	}
	if f.Body != nil {
		f.Consults = map[string]bool{}
		f.reaches = map[*Func]bool{}
		s.Funcs = append(s.Funcs, f)
		s.byNode[node] = f
	}
}

// bind notes the functions that are put in variables and fields.
func (s *Search) bind(_ *Func, node ast.Node, _ []ast.Node) {
	switch node := node.(type) {
	case *ast.AssignStmt:
		for i, value := range node.Rhs {
			s.hold(node.Lhs[i], value)
		}
	case *ast.ValueSpec:
		for i, value := range node.Values {
			s.hold(node.Names[i], value)
		}
	case *ast.KeyValueExpr:
		s.hold(node.Key, node.Value)
	}
}

// hold lets a variable stand for every function in its value, so that one in a wrapper counts too.
func (s *Search) hold(variable, value ast.Expr) {
	if field, ok := variable.(*ast.SelectorExpr); ok {
		variable = field.Sel
	}
	name, ok := variable.(*ast.Ident)
	if !ok || !target.HoldsFunc(s.program.ObjectOf(name)) {
		return
	}
	object := origin(s.program.ObjectOf(name))
	ast.Inspect(value, func(node ast.Node) bool {
		literal := s.byNode[node]
		if literal != nil {
			literal.Name = name.Name
			literal.bound = true
			s.values[object] = append(s.values[object], literal)
		}
		s.values[object] = append(s.values[object], s.callees(node)...)
		return literal == nil
	})
}

func origin(object types.Object) types.Object {
	switch object := object.(type) {
	case *types.Func:
		return object.Origin()
	case *types.Var:
		return object.Origin()
	}
	return object
}

// callees returns the functions that a node may stand for, if it is a name.
func (s *Search) callees(node ast.Node) []*Func {
	name, _ := node.(*ast.Ident)
	object := origin(s.program.Uses[name])
	if method, ok := object.(*types.Func); ok && method.Signature().Recv() != nil && types.IsInterface(method.Signature().Recv().Type()) {
		return s.methods[method.Name()]
	}
	return s.values[object]
}

// link notes what each function may call. A literal with no name is taken to be called where it stands.
func (s *Search) link(in *Func, node ast.Node, _ []ast.Node) {
	if in == nil {
		return
	}
	in.calls = append(in.calls, s.callees(node)...)
	if literal := s.byNode[node]; literal != nil && !literal.bound {
		in.calls = append(in.calls, literal)
	}
}

func (f *Func) reach(from *Func) {
	for _, callee := range from.calls {
		if !f.reaches[callee] {
			f.reaches[callee] = true
			f.reach(callee)
		}
	}
}

// cyclesWith reports whether each of two functions can come to the other.
func (f *Func) cyclesWith(other *Func) bool { return f.reaches[other] && other.reaches[f] }

// counts reports whether f's calls are levels of the search. A literal that only leads
// back to the function around it is a part of that. One that is returned, as an iterator
// is, does that function's work.
func (f *Func) counts() bool {
	switch {
	case !f.cyclesWith(f):
		return false
	case f.outer == nil, slices.Contains(f.calls, f):
		return true
	case f.returned:
		return f.outer.Recursive
	}
	return f.bound && !f.cyclesWith(f.outer)
}

// Leads reports whether a call of f can come to a recursive function.
func (f *Func) Leads() bool {
	for callee := range f.reaches {
		if callee.Recursive {
			return true
		}
	}
	return false
}

// Leads reports whether a node names a function that can come to a recursive one.
func (s *Search) Leads(root ast.Node) bool {
	for node := range ast.Preorder(root) {
		if slices.ContainsFunc(s.callees(node), (*Func).Leads) {
			return true
		}
	}
	return false
}

// Consulted returns the names of the variables and fields that can steer the recursive
// functions, or anything that they call.
func (s *Search) Consulted() map[string]bool {
	consulted := map[string]bool{}
	for _, f := range s.Funcs {
		if slices.ContainsFunc(s.Funcs, func(caller *Func) bool { return caller.Recursive && caller.reaches[f] }) {
			maps.Copy(consulted, f.Consults)
		}
	}
	return consulted
}

// Spawned returns the function that a node starts in a goroutine of its own, or nil. It is
// nil too if the function is no value, so that nothing can be wrapped round it.
func (s *Search) Spawned(node ast.Node) (fn ast.Expr) {
	switch node := node.(type) {
	case *ast.GoStmt:
		fn = node.Call.Fun
	case *ast.CallExpr:
		if method, ok := node.Fun.(*ast.SelectorExpr); ok && method.Sel.Name == "Go" && len(node.Args) == 1 {
			fn = node.Args[0]
		}
	}
	if _, isFunc := s.program.TypeOf(fn).(*types.Signature); !isFunc || !s.program.Info.Types[fn].IsValue() {
		return nil
	}
	name, _ := fn.(*ast.Ident)
	if selector, ok := fn.(*ast.SelectorExpr); ok {
		name = selector.Sel
	}
	if declared, ok := s.program.Uses[name].(*types.Func); ok && declared.Signature().TypeParams().Len() > 0 {
		return nil
	}
	return fn
}

// Listed reports whether a statement is in a list of them, where others can stand beside it.
func Listed(s ast.Stmt, parent ast.Node) bool {
	switch s.(type) {
	case *ast.CaseClause, *ast.CommClause, *ast.EmptyStmt:
		return false
	}
	switch parent := parent.(type) {
	case *ast.BlockStmt, *ast.CaseClause:
		return true
	case *ast.CommClause:
		return parent.Comm != s
	}
	return false
}
