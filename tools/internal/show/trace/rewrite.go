package trace

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"eightqueens/tools/internal/show/search"
	"eightqueens/tools/internal/show/target"
	"eightqueens/tools/internal/source"
)

// A rewriter puts calls of the recorder into source. Every line stays where it was.
type rewriter struct {
	*target.Program
	*symbols
	search  *search.Search
	patches []source.Patch
	opened  map[*search.Func]*function
	cuts    map[ast.Expr]*search.Cut // that have no site yet
}

// rewrite returns the patches that record a program, and what the numbers in them stand for.
func rewrite(p *target.Program) ([]source.Patch, *symbols) {
	s := search.Read(p)
	r := &rewriter{
		Program: p, search: s, opened: map[*search.Func]*function{}, cuts: map[ast.Expr]*search.Cut{},
		symbols: &symbols{sites: []site{{}}, globals: p.Globals(), indexed: map[string]bool{}, resumes: p.Resumes, usage: s.Usage},
	}
	for i, cut := range s.Cuts {
		r.cuts[cut.Cond] = &s.Cuts[i]
	}
	s.Walk(r.visit)
	return r.patches, r.symbols
}

func (r *rewriter) insert(at token.Pos, format string, args ...any) {
	r.patches = append(r.patches, source.Insert(at, fmt.Sprintf(format, args...)))
}

func (r *rewriter) visit(in *search.Func, node ast.Node, parents []ast.Node) {
	if f := r.search.Func(node); f != nil {
		r.function(f)
	}
	if in == nil {
		return
	}
	if x, ok := node.(ast.Expr); ok && r.cuts[x] != nil {
		r.test(x, in)
	}
	if fn := r.search.Spawned(node); fn != nil {
		r.insert(fn.Pos(), "kataSpawn(kataFrame, ")
		r.insert(fn.End(), ")")
	}
	switch node := node.(type) {
	case ast.Stmt:
		r.statement(node, parents[len(parents)-1], in)
	case *ast.IndexExpr:
		r.index(node, parents)
	}
}

func (r *rewriter) function(fn *search.Func) {
	at := r.Fset.Position(fn.Node.Pos())
	f := &function{
		id: len(r.functions), name: fn.Name, file: at.Filename, line: at.Line, given: r.MakesCall(fn.Node),
		recursive: fn.Recursive, counted: fn.Recursive, effects: fn.Effects, consults: fn.Consults,
	}
	_, declared := fn.Node.(*ast.FuncDecl)
	f.harness = f.given && declared
	r.functions = append(r.functions, f)
	r.opened[fn] = f
	for _, field := range fn.Type.Params.List {
		for _, param := range field.Names {
			f.params = append(f.params, param.Name)
		}
	}
	results := fn.Type.Results
	for _, field := range cmp.Or(results, &ast.FieldList{}).List {
		f.resultTypes = append(f.resultTypes, slices.Repeat([]types.Type{r.TypeOf(field.Type)}, max(len(field.Names), 1))...)
	}
	start := fn.Body.Lbrace + 1
	isResult := func(v types.Object) bool { return results != nil && v.Pos() >= results.Pos() }
	own, outer := split(slices.DeleteFunc(r.inScope(start), isResult), fn)
	f.variables = slices.Concat(own, outer)
	names := r.nameResults(results)
	r.insert(start, "kataFrame := kataEnter(%d); if kataFrame.Wanted { kataFrame.Funcs = kataList(%s); kataFrame.Begin(%s) }; defer kataFrame.Leave();",
		f.id, pointers(r.Locals(start, target.HoldsFunc), copyOf), pointers(own, copyOf)+pointers(outer, addressOf))
	for _, name := range names {
		r.insert(start, "defer kataReturn(kataFrame, &%s);", name)
	}
}

// inScope returns the local variables at a position that hold data, as they were declared.
func (r *rewriter) inScope(at token.Pos) []types.Object { return r.Locals(at, target.HoldsData) }

// split returns the variables that a function declares, and the others.
func split(variables []types.Object, f *search.Func) (own, outer []types.Object) {
	for _, v := range variables {
		if v.Pos() >= f.Node.Pos() {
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

// pointers returns an argument for each variable.
func pointers(variables []types.Object, pointer func(types.Object) string) (args string) {
	for _, v := range variables {
		args += pointer(v) + ", "
	}
	return args
}

func addressOf(v types.Object) string { return "&" + v.Name() }
func copyOf(v types.Object) string    { return "kataCopy(" + v.Name() + ")" }

// cheapest copies all but what may be large. To take the address of a variable moves it to
// the heap in every call, and most calls of a long run are not recorded.
func cheapest(v types.Object) string {
	switch v.Type().Underlying().(type) {
	case *types.Array, *types.Struct:
		return addressOf(v)
	}
	return copyOf(v)
}

// site adds one for node, whose variables are those at a position. It returns its
// number, and the arguments that record it.
func (r *rewriter) site(node ast.Node, at token.Pos, in *search.Func) (number int, args string) {
	p := r.Fset.Position(node.Pos())
	variables := slices.Concat(split(r.inScope(at), in))
	r.sites = append(r.sites, site{file: p.Filename, line: p.Line, code: r.Excerpt(node), variables: variables})
	number = len(r.sites) - 1
	return number, fmt.Sprintf("%d, %s", number, pointers(variables, cheapest))
}

// test makes a condition a step.
func (r *rewriter) test(condition ast.Expr, in *search.Func) {
	number, args := r.site(condition, condition.Pos(), in)
	cut := r.cuts[condition]
	delete(r.cuts, condition)
	r.sites[number].test = true
	r.sites[number].cut = cut
	if cut != nil && cut.Ends {
		r.opened[in].exits++
	}
	r.insert(condition.Pos(), "(kataFrame.At(%d) && kataFrame.Holds(bool(", number)
	// It goes first, so that it closes before a condition around it that ends at the same place.
	r.patches = slices.Insert(r.patches, 0, source.Insert(condition.End(), ")) && kataFrame.Line("+args+") || kataFrame.Held)"))
}

func (r *rewriter) statement(s ast.Stmt, parent ast.Node, in *search.Func) {
	step := func(at token.Pos, before, after string) {
		_, args := r.site(s, at, in)
		r.insert(at, "%sif kataFrame.Step() { kataFrame.Line(%s) }%s", before, args, after)
	}
	if search.Listed(s, parent) {
		number, _ := r.site(s, s.Pos(), in)
		r.insert(s.Pos(), "kataFrame.Site = %d; ", number)
	}
	_, labelled := parent.(*ast.LabeledStmt)
	switch s := s.(type) {
	case *ast.IfStmt:
		r.test(s.Cond, in)
	case *ast.ForStmt:
		if s.Cond != nil {
			r.test(s.Cond, in)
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
	case *ast.AssignStmt, *ast.IncDecStmt, *ast.ExprStmt, *ast.DeclStmt, *ast.SendStmt:
		if (labelled || search.Listed(s, parent)) && !r.idle(s) {
			step(s.End(), "; ", "")
		}
	}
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
		return ok && r.Text(call.Fun) == "panic"
	}
	return false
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
	name, level := search.Path(x.X)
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
	r.indexed[search.LastName(name)] = true
}
