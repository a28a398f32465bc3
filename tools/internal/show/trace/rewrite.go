package trace

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"eightqueens/tools/internal/source"
)

// A rewriter puts calls of the recorder into source. Every line stays where it was.
type rewriter struct {
	typedFiles
	*symbols
	insertions []insertion
	opened     map[ast.Node]*function
}

type insertion struct {
	at   token.Pos
	text string
}

// rewrite returns the files to run, and what the numbers in them stand for.
func rewrite(src typedFiles) (files []source.File, s *symbols) {
	r := &rewriter{typedFiles: src, symbols: &symbols{sites: []site{{}}, resumes: src.resumes, usage: newUsage()}, opened: map[ast.Node]*function{}}
	for i, file := range src.Files {
		r.insertions = nil
		ast.PreorderStack(file, nil, r.visit)
		slices.SortStableFunc(r.insertions, func(a, b insertion) int { return int(a.at - b.at) })
		data, done := []byte(nil), 0
		for _, in := range r.insertions {
			at := int(in.at - file.FileStart)
			data = append(data, src.files[i].Data[done:at]...)
			data = append(data, in.text...)
			done = at
		}
		files = append(files, source.File{Name: src.files[i].Name, Data: append(data, src.files[i].Data[done:]...)})
	}
	for _, name := range src.Types.Scope().Names() {
		if object := src.Types.Scope().Lookup(name); holdsData(object) && name != "kataPrints" {
			r.globals = append(r.globals, object)
		}
	}
	return files, r.symbols
}

func (r *rewriter) insert(at token.Pos, format string, args ...any) {
	r.insertions = append(r.insertions, insertion{at, fmt.Sprintf(format, args...)})
}

func (r *rewriter) visit(node ast.Node, parents []ast.Node) bool {
	if x, ok := node.(ast.Expr); ok && (r.Info.Types[x].Value != nil || r.Info.Types[x].IsType()) {
		return false // it has to stay a constant or a type
	}
	switch node := node.(type) {
	case *ast.FuncDecl:
		r.function(node, node.Name, node.Type, node.Body)
	case *ast.FuncLit:
		r.function(node, nameOf(node, parents[len(parents)-1]), node.Type, node.Body)
	}
	var within ast.Node
	for _, parent := range parents {
		if r.opened[parent] != nil {
			within = parent
		}
	}
	if within == nil {
		return true
	}
	r.observe(r.typedFiles, r.opened[within], node, parents)
	switch node := node.(type) {
	case ast.Stmt:
		r.statement(node, parents[len(parents)-1], within)
	case *ast.IndexExpr:
		r.index(node, parents)
	case *ast.CallExpr:
		if method, ok := node.Fun.(*ast.SelectorExpr); ok && method.Sel.Name == "Go" && len(node.Args) == 1 {
			r.spawn(node.Args[0])
		}
	}
	return true
}

// nameOf returns the variable that a function literal is assigned to, or nil.
func nameOf(literal *ast.FuncLit, parent ast.Node) *ast.Ident {
	var name *ast.Ident
	switch parent := parent.(type) {
	case *ast.AssignStmt:
		if i := slices.Index(parent.Rhs, ast.Expr(literal)); i >= 0 {
			name, _ = parent.Lhs[i].(*ast.Ident)
		}
	case *ast.ValueSpec:
		name = parent.Names[max(slices.Index(parent.Values, ast.Expr(literal)), 0)]
	}
	return name
}

func (r *rewriter) function(node ast.Node, name *ast.Ident, typ *ast.FuncType, body *ast.BlockStmt) {
	if body == nil {
		return
	}
	at := r.Fset.Position(node.Pos())
	f := &function{id: len(r.functions), name: "func", file: at.Filename, line: at.Line, given: at.Filename == callFile, consults: map[string]bool{}}
	_, declared := node.(*ast.FuncDecl)
	f.harness = f.given && declared
	r.functions = append(r.functions, f)
	r.opened[node] = f
	if name != nil {
		f.name = name.Name
		for inner := range ast.Preorder(body) {
			use, _ := inner.(*ast.Ident)
			f.recursive = f.recursive || use != nil && r.Uses[use] != nil && r.Uses[use].Pos() == r.ObjectOf(name).Pos()
		}
	}
	for _, field := range typ.Params.List {
		for _, param := range field.Names {
			f.params = append(f.params, param.Name)
		}
	}
	for _, field := range cmp.Or(typ.Results, &ast.FieldList{}).List {
		f.resultTypes = append(f.resultTypes, slices.Repeat([]types.Type{r.TypeOf(field.Type)}, max(len(field.Names), 1))...)
	}
	isResult := func(v types.Object) bool { return typ.Results != nil && v.Pos() >= typ.Results.Pos() }
	own, outer := r.split(slices.DeleteFunc(r.inScope(body.Lbrace+1), isResult), node)
	f.variables = slices.Concat(own, outer)
	r.insert(body.Lbrace+1, "kataFrame := kataEnter(%d); if kataFrame.Wanted { kataFrame.Funcs = kataList(%s); kataFrame.Begin(%d, %s) }; defer kataFrame.Leave(%s);",
		f.id, pointers(namesOf(r.locals(body.Lbrace+1, holdsFunc))), len(own), pointers(namesOf(f.variables)), pointers(r.nameResults(typ.Results)))
}

// split returns the variables that a function declares, and the others.
func (r *rewriter) split(variables []types.Object, function ast.Node) (own, outer []types.Object) {
	for _, v := range variables {
		if v.Pos() >= function.Pos() {
			own = append(own, v)
		} else {
			outer = append(outer, v)
		}
	}
	return own, outer
}

// nameResults gives a name to each result that has none.
func (r *rewriter) nameResults(results *ast.FieldList) (names []string) {
	if results == nil {
		return nil
	}
	if !results.Opening.IsValid() {
		r.insert(results.Pos(), "(")
		r.insert(results.End(), ")")
	}
	for _, field := range results.List {
		if field.Names == nil {
			names = append(names, fmt.Sprint("kataResult", len(names)))
			r.insert(field.Pos(), "%s ", names[len(names)-1])
		}
		for _, name := range field.Names {
			prefix := ""
			if name.Name == "_" {
				prefix = fmt.Sprint("kataResult", len(names))
				r.insert(name.Pos(), "%s", prefix)
			}
			names = append(names, prefix+name.Name)
		}
	}
	return names
}

func pointers(names []string) string {
	if len(names) == 0 {
		return ""
	}
	return "&" + strings.Join(names, ", &")
}

// site adds one for node, whose variables are those at a position. It returns its
// number, and the arguments that record it.
func (r *rewriter) site(node ast.Node, at token.Pos, function ast.Node) (number int, args string) {
	p := r.Fset.Position(node.Pos())
	_, test := node.(ast.Expr)
	own, outer := r.split(r.inScope(at), function)
	r.sites = append(r.sites, site{p.Filename, p.Line, r.firstLine(node), test, slices.Concat(own, outer)})
	return len(r.sites) - 1, fmt.Sprintf("%d, %s", len(r.sites)-1, pointers(namesOf(slices.Concat(own, outer))))
}

func (r *rewriter) statement(s ast.Stmt, parent, function ast.Node) {
	step := func(at token.Pos, before, after string) {
		_, args := r.site(s, at, function)
		r.insert(at, "%sif kataFrame.Step() { kataFrame.Line(%s) }%s", before, args, after)
	}
	test := func(condition ast.Expr) {
		number, args := r.site(condition, condition.Pos(), function)
		r.insert(condition.Pos(), "kataFrame.At(%d) && kataFrame.Holds(bool(", number)
		r.insert(condition.End(), ")) && kataFrame.Line(%s) || kataFrame.Held", args)
	}
	if listed(s, parent) {
		number, _ := r.site(s, s.Pos(), function)
		r.insert(s.Pos(), "kataFrame.Site = %d; ", number)
	}
	_, labelled := parent.(*ast.LabeledStmt)
	switch s := s.(type) {
	case *ast.IfStmt:
		test(s.Cond)
	case *ast.ForStmt:
		if s.Cond != nil {
			test(s.Cond)
		} else {
			step(s.Body.Lbrace+1, "", ";")
		}
	case *ast.RangeStmt:
		step(s.Body.Lbrace+1, "", ";")
	case *ast.CaseClause:
		step(s.Colon+1, "", ";")
	case *ast.CommClause:
		step(s.Colon+1, "", ";")
	case *ast.BranchStmt:
		step(s.Pos(), "", ";")
	case *ast.GoStmt:
		r.spawn(s.Call.Fun)
	case *ast.AssignStmt, *ast.IncDecStmt, *ast.ExprStmt, *ast.DeclStmt, *ast.SendStmt:
		if (labelled || listed(s, parent)) && !r.idle(s) {
			step(s.End(), "; ", "")
		}
	}
}

// listed reports whether s is in a list of statements, where others can stand beside it.
func listed(s ast.Stmt, parent ast.Node) bool {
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

// idle reports whether there is nothing to see after s: it only names a function or
// a type, or it panics.
func (r *rewriter) idle(s ast.Stmt) bool {
	switch s := s.(type) {
	case *ast.AssignStmt:
		_, names := s.Rhs[0].(*ast.FuncLit)
		return names
	case *ast.DeclStmt:
		return len(r.inScope(s.End())) == len(r.inScope(s.Pos()))
	case *ast.ExprStmt:
		call, ok := ast.Unparen(s.X).(*ast.CallExpr)
		return ok && r.text(call.Fun) == "panic"
	}
	return false
}

// spawn marks a function that will run in a goroutine of its own.
func (r *rewriter) spawn(fn ast.Expr) {
	_, literal := fn.(*ast.FuncLit)
	name, _ := path(fn)
	declared, _ := r.Types.Scope().Lookup(name).(*types.Func)
	generic := declared != nil && declared.Signature().TypeParams().Len() > 0
	if _, isFunc := r.TypeOf(fn).(*types.Signature); isFunc && !generic && (literal || name != "" && types.Universe.Lookup(name) == nil) {
		r.insert(fn.Pos(), "kataSpawn(kataFrame, ")
		r.insert(fn.End(), ")")
	}
}

// index has the recorder note which element x is.
func (r *rewriter) index(x *ast.IndexExpr, parents []ast.Node) {
	container := r.TypeOf(x.X).Underlying()
	if pointer, ok := container.(*types.Pointer); ok {
		container = pointer.Elem().Underlying()
	}
	switch container.(type) {
	case *types.Slice, *types.Array, *types.Basic:
	default:
		return
	}
	name, level := path(x.X)
	in := &index{name: name, level: level}
	switch parent := parents[len(parents)-1].(type) {
	case *ast.IncDecStmt:
		in.written = true
	case *ast.AssignStmt:
		if i := slices.Index(parent.Lhs, ast.Expr(x)); i >= 0 {
			in.written = true
			in.constant = parent.Tok == token.ASSIGN && r.Info.Types[parent.Rhs[min(i, len(parent.Rhs)-1)]].Value != nil
		}
	}
	r.insert(x.Lbrack+1, "kataFrame.Index(%d, int(", len(r.indexes))
	r.insert(x.Index.End(), "))")
	r.indexes = append(r.indexes, in)
	r.indexed[lastName(name)] = true
}
