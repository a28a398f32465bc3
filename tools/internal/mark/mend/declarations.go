package mend

import (
	"go/ast"
	"go/types"
	"slices"
	"strconv"

	"eightqueens/tools/internal/source"
)

// wider gives the type that has room where another has not.
var wider = map[string]string{
	"uint8": "uint", "byte": "uint", "uint16": "uint", "int8": "int", "int16": "int", "int32": "int", "float32": "float64",
}

// declaration proposes another receiver, size, constant or type.
func (ed *editor) declaration(node ast.Node) {
	switch node := node.(type) {
	case *ast.FuncDecl:
		if node.Recv != nil && len(node.Recv.List) == 1 && ed.changesCopy(node, node.Recv.List[0]) {
			typ := node.Recv.List[0].Type
			ed.add(1, source.SpanOf(typ), "*"+ed.textOf(typ)).note = noteReceiver
		}
		for _, field := range node.Type.Params.List {
			ed.byPointer(node, field)
			ed.valueByPointer(node, field)
		}
	case *ast.ArrayType:
		if node.Len != nil {
			ed.resize(4, node.Len, func(n int) []int { return []int{n + 1, 2 * n, 4 * n} })
		}
	case *ast.ValueSpec:
		for _, x := range node.Values {
			if _, isConstant := ed.Defs[node.Names[0]].(*types.Const); isConstant || ed.Defs[node.Names[0]] != nil && ed.Defs[node.Names[0]].Parent() == ed.Types.Scope() {
				ed.resize(3, x, func(n int) []int { return []int{n - 1, n + 1, 2 * n} })
			}
		}
		if t := ed.TypeOf(node.Type); len(node.Names) == 1 && node.Values == nil && (as[*types.Slice](t) != nil || as[*types.Map](t) != nil) {
			for _, text := range ed.makes(node.Pos(), t) {
				e := ed.add(2, source.SpanOf(node.Type), "= "+text)
				e.wide = true
				if as[*types.Map](t) != nil {
					e.note = noteNilMap
				}
			}
		}
	case *ast.Ident:
		ed.widen(node)
	}
}

// changesCopy reports whether fn may change its own copy of a struct or an array that it is given.
func (ed *editor) changesCopy(fn *ast.FuncDecl, param *ast.Field) bool {
	t := ed.TypeOf(param.Type)
	if len(param.Names) != 1 || fn.Body == nil || as[*types.Struct](t) == nil && as[*types.Array](t) == nil {
		return false
	}
	for _, node := range source.All[ast.Node](fn.Body) {
		targets := source.Targets(node)
		if method, ok := node.(*ast.SelectorExpr); ok && ed.takesPointer(method) {
			targets = []ast.Expr{method.X}
		}
		if slices.ContainsFunc(targets, func(x ast.Expr) bool { return ed.Owner(x) == ed.Defs[param.Names[0]] }) {
			return true
		}
	}
	return false
}

func (ed *editor) takesPointer(method *ast.SelectorExpr) bool {
	fn, ok := ed.Uses[method.Sel].(*types.Func)
	return ok && fn.Signature().Recv() != nil && as[*types.Pointer](fn.Signature().Recv().Type()) != nil
}

// byPointer proposes that fn work on its callers' struct or array, and not on a copy.
func (ed *editor) byPointer(fn *ast.FuncDecl, field *ast.Field) {
	t := ed.TypeOf(field.Type)
	if !ed.changesCopy(fn, field) || fn.Name.IsExported() {
		return
	}
	e := ed.add(2, source.SpanOf(field.Type), "*"+ed.textOf(field.Type))
	e.note = noteCopy
	for _, call := range source.All[*ast.CallExpr](ed.Roots()...) {
		for _, arg := range call.Args {
			name, _ := arg.(*ast.Ident)
			if ed.textOf(call.Fun) == fn.Name.Name && types.Identical(ed.TypeOf(arg), t) && ed.Uses[name] != ed.Defs[field.Names[0]] {
				e.patches = append(e.patches, source.Replace(arg, "&"+ed.textOf(arg)))
			}
		}
	}
	e.everywhere = true
}

// valueByPointer is like byPointer, for a number or a slice that fn changes and never looks at again.
func (ed *editor) valueByPointer(fn *ast.FuncDecl, field *ast.Field) {
	if field.Names == nil {
		return
	}
	name := field.Names[len(field.Names)-1]
	param := ed.Defs[name]
	lost := ed.lostWrite(fn, param)
	if lost == nil || fn.Name.IsExported() {
		return
	}
	e := ed.add(2, source.SpanOf(field.Type), "*"+ed.textOf(field.Type))
	if len(field.Names) > 1 { // the others keep their type
		e.patches = append(e.patches, source.Insert(field.Names[len(field.Names)-2].End(), " "+ed.textOf(field.Type)))
	}
	e.note = noteParameter
	e.cause = source.SpanOf(lost)
	e.everywhere = true

	index := slices.Index(slices.Collect(as[*types.Signature](ed.TypeOf(fn.Name)).Params().Variables()), param.(*types.Var))
	handedOn := map[ast.Expr]bool{}
	for _, call := range source.All[*ast.CallExpr](ed.Roots()...) {
		if ed.Referent(call.Fun) != ed.Defs[fn.Name] || index >= len(call.Args) {
			continue
		}
		arg := call.Args[index]
		handedOn[arg] = true
		if ed.Referent(arg) != param {
			e.patches = append(e.patches, source.Replace(arg, "&"+ed.textOf(arg)))
		}
	}
	for _, mention := range source.All[*ast.Ident](fn.Body) {
		switch {
		case ed.Uses[mention] != param || handedOn[mention]:
		case ed.isContainer(mention):
			e.patches = append(e.patches, source.Replace(mention, "(*"+name.Name+")"))
		default:
			e.patches = append(e.patches, source.Replace(mention, "*"+name.Name))
		}
	}
}

// lostWrite returns a statement that assigns to a parameter of fn, which nothing reads after it, or nil.
func (ed *editor) lostWrite(fn *ast.FuncDecl, param types.Object) ast.Stmt {
	for _, s := range source.All[ast.Stmt](fn) {
		writes := slices.ContainsFunc(source.Targets(s), func(x ast.Expr) bool { return ed.Referent(x) == param })
		if param != nil && writes && ed.IsLastUse(s, param, ed.parents) {
			return s
		}
	}
	return nil
}

func (ed *editor) resize(cost int, x ast.Expr, sizes func(n int) []int) {
	if n, err := strconv.Atoi(ed.textOf(x)); err == nil {
		for i, size := range sizes(n) {
			ed.add(cost+i/2, source.SpanOf(x), strconv.Itoa(size)).wide = true
		}
	} else if is(ed.TypeOf(x), types.IsInteger) {
		text := ed.operand(x, 5)
		for _, size := range []string{text + " + 1", "2 * " + text} {
			ed.add(cost, source.SpanOf(x), size).wide = true
		}
	}
}

// widen proposes, at the first mention of a narrow type, a wider one throughout.
func (ed *editor) widen(name *ast.Ident) {
	if wider[name.Name] == "" {
		return
	}
	if mentions := ed.mentions(name.Name, ed.Roots()...); mentions[0] == name {
		ed.rename(3, mentions, wider[name.Name]).wide = true
	}
}

func (ed *editor) mentions(name string, roots ...ast.Node) (found []*ast.Ident) {
	for _, other := range source.All[*ast.Ident](roots...) {
		if other.Name == name {
			found = append(found, other)
		}
	}
	return found
}

// rename proposes one new name for all the mentions.
func (ed *editor) rename(cost int, mentions []*ast.Ident, name string) *edit {
	e := ed.add(cost, source.SpanOf(mentions[0]), name)
	for _, other := range mentions[1:] {
		e.patches = append(e.patches, source.Replace(other, name))
	}
	e.everywhere = true
	return e
}
