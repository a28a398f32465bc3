package target

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/types"
	"slices"
	"strings"

	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/source"
	"eightqueens/tools/words"
)

// A Call is one as a learner writes it.
//
// A failure message writes some arguments as bare names: visit, yield, w, rng and
// grid. Any such name gets a value that suits its place.
type Call struct {
	Text    string
	Example func() string // returns a call whose grid this one may use; may be nil
}

// callFile is the file that makes the call. Submissions hold no dot files.
const callFile = ".call.go"

// declared is what that file may use of the [Harness].
const declared = `
func kataResult(...interface{}) {}
func kataAnswer(...interface{}) {}
func kataArgument[T interface{}](_ string, v T) T { return v }
var kataPrints interface{ Write([]byte) (int, error) }`

// plainQuotes undoes what a web page or a word processor does to a call.
var plainQuotes = strings.NewReplacer("“", `"`, "”", `"`, "‘", "'", "’", "'", "\u00a0", " ")

var errNoCall = errors.New("it is not a call in Go; write the function's name, and its arguments in brackets")

// read returns a call as Go has it, or "" if it is none.
func (m *module) read(text string) (string, error) {
	call := strings.TrimSuffix(strings.TrimSpace(text), ";")
	if _, err := parser.ParseExpr(call); err != nil {
		call = strings.TrimSpace(plainQuotes.Replace(call))
	}
	for _, name := range []string{m.own().Name, "main"} {
		if find(name, m.own().files...) == nil || name == "main" {
			call = strings.TrimPrefix(call, name+".")
		}
	}
	x, _ := parser.ParseExpr(call)
	if _, ok := x.(*ast.CallExpr); !ok || int(x.End()-x.Pos()) != len(call) {
		return "", errNoCall
	}
	return call, nil
}

// wrongCall says why a call cannot be made, and lists what there is to call.
func (m *module) wrongCall(call string, why error) error {
	functions := ""
	for _, f := range m.named() {
		for _, d := range f.decls {
			if fn, ok := d.Node.(*ast.FuncDecl); ok && !d.runsFirst() {
				functions += "\n    " + strings.Join(strings.Fields(f.between(source.SpanOf(fn.Type))), " ")
			}
		}
	}
	advice := "Give --call one of these, with its arguments in Go:\n" + functions
	if functions == "" {
		advice = "The code has no function."
	}
	return fmt.Errorf("cannot call %s: %w\n\n%s", words.Clip(call, 200), why, advice)
}

// withCall returns p and a file whose function kataCall makes the call.
func (p *Program) withCall(call string, example func() string) (*Program, error) {
	tried, node := p.try("", call, call)
	if node == nil {
		return nil, errNoCall
	}
	given := supply(tried, node, example)
	tried, node = p.try(given, call, call)
	result := tried.TypeOf(node)
	if plain, _ := p.try(given, consume(call, result, tried), call); len(plain.Errors) > 0 {
		return nil, errors.New(strings.Join(strings.Fields(plain.Errors[0].Msg), " "))
	}
	whole, _ := p.try(given, consume(tried.watchArguments(node), result, tried), call)
	whole.Resumes = hasNext(result)
	return whole, nil
}

// try returns p with a file that holds some declarations and a statement, and the call in that.
func (p *Program) try(declarations, statement, call string) (*Program, *ast.CallExpr) {
	code := "func kataCall() {\n" + declarations + statement + "\n}\n"
	more := *p
	more.imports = slices.Clone(p.imports)
	own := &more.imports[len(more.imports)-1]
	own.Files = append(slices.Clip(own.Files), source.File{Name: callFile, Data: []byte("package " + own.Name + "\n" + p.importsFor(code) + code)})
	if more.check() != nil {
		return p, nil
	}
	for _, node := range source.All[*ast.CallExpr](more.Files[len(more.Files)-1]) {
		if more.Text(node) == call {
			return &more, node
		}
	}
	return &more, nil
}

// importsFor returns the imports that code needs. Those of the program come first.
func (p *Program) importsFor(code string) (lines string) {
	known := slices.Concat(p.Types.Imports(), p.packages[:len(p.packages)-1])
	standard := slices.Clone(build.Allowed)
	slices.Reverse(standard) // math/rand/v2 before math/rand
	done := map[string]bool{}
	for _, m := range new(unit).parse(source.File{Data: []byte("package p;" + code)}).decls[0].mentions() {
		path := choose(standard, m)
		if i := slices.IndexFunc(known, func(pkg *types.Package) bool { return pkg.Name() == m.name && pkg.Scope().Lookup(m.selected) != nil }); i >= 0 {
			path = known[i].Path()
		}
		if path != "" && !done[m.name] && p.Types.Scope().Lookup(m.name) == nil {
			lines += fmt.Sprintf("import %q\n", path)
			done[m.name] = true
		}
	}
	return lines
}

// watchArguments returns the text of a call, with kataArgument round what it may change in place.
func (p *Program) watchArguments(call *ast.CallExpr) string {
	var patches []source.Patch
	watch := func(x ast.Expr, v *types.Var, otherwise string) {
		if shares(p.TypeOf(x)) {
			opening := fmt.Sprintf("kataArgument(%q, ", cmp.Or(strings.Trim(v.Name(), "_"), otherwise))
			patches = append(patches, source.Insert(x.Pos(), opening), source.Insert(x.End(), ")"))
		}
	}
	if x, ok := call.Fun.(*ast.SelectorExpr); ok && !p.Info.Types[x.X].Addressable() && p.Info.Types[x.X].IsValue() {
		if method, ok := p.Uses[x.Sel].(*types.Func); ok && method.Signature().Recv() != nil {
			watch(x.X, method.Signature().Recv(), "the receiver")
		}
	}
	if fn := signature(p.TypeOf(call.Fun)); fn != nil && fn.Params().Len() > 0 {
		for i, arg := range call.Args {
			watch(arg, fn.Params().At(min(i, fn.Params().Len()-1)), fmt.Sprint("argument ", i+1))
		}
	}
	return source.Apply(p.Text(call), call.Pos(), patches...)
}

// shares reports whether a copy of a value of type t shares memory with it.
func shares(t types.Type) bool {
	switch t := t.Underlying().(type) {
	case *types.Pointer:
		return t.String() != "*math/rand/v2.Rand" && t.String() != "*math/rand.Rand" // its state is no answer
	case *types.Slice, *types.Map:
		return true
	case *types.Array:
		return shares(t.Elem())
	case *types.Struct:
		return slices.ContainsFunc(slices.Collect(t.Fields()), func(field *types.Var) bool { return shares(field.Type()) })
	}
	return false
}

// supply returns declarations of the bare names among the arguments of a call.
func supply(p *Program, whole *ast.CallExpr, example func() string) (declarations string) {
	for node := range ast.Preorder(whole) {
		call, ok := node.(*ast.CallExpr)
		if !ok {
			continue
		}
		fn := signature(p.TypeOf(call.Fun))
		for i, arg := range call.Args {
			name, bare := arg.(*ast.Ident)
			if !bare || p.Uses[name] != nil || fn == nil || i >= fn.Params().Len() {
				continue
			}
			if value := valueFor(p, fn.Params().At(i).Type(), example); value != "" && !strings.Contains("\n"+declarations, "\n"+name.Name+" :=") {
				declarations += name.Name + " := " + value + "\n"
			}
		}
	}
	return declarations
}

func signature(t types.Type) *types.Signature {
	if t == nil {
		return nil
	}
	fn, _ := t.Underlying().(*types.Signature)
	return fn
}

func valueFor(p *Program, t types.Type, example func() string) string {
	_, isGrid := t.Underlying().(*types.Array)
	switch fn := signature(t); {
	case fn != nil:
		return callback(p, fn)
	case t.String() == "io.Writer":
		return "kataPrints"
	case t.String() == "*math/rand/v2.Rand":
		return "rand.New(rand.NewPCG(1, 1))"
	case isGrid && example != nil:
		text := example()
		x, _ := parser.ParseExpr(text)
		if call, ok := x.(*ast.CallExpr); ok && len(call.Args) > 0 {
			return text[call.Args[0].Pos()-1 : call.Args[0].End()-1]
		}
	}
	return ""
}

// callback returns a function that takes what it is given for an answer, and asks for more.
func callback(p *Program, fn *types.Signature) string {
	spell := func(t types.Type) string {
		return types.TypeString(t, func(pkg *types.Package) string {
			if pkg == p.Types {
				return ""
			}
			return pkg.Name()
		})
	}
	var params, args, results, values []string
	for v := range fn.Params().Variables() {
		args = append(args, fmt.Sprint("kata", len(args)))
		params = append(params, args[len(args)-1]+" "+spell(v.Type()))
	}
	for v := range fn.Results().Variables() {
		value := "*new(" + spell(v.Type()) + ")"
		if v.Type().String() == "bool" {
			value = "true"
		}
		results = append(results, spell(v.Type()))
		values = append(values, value)
	}
	join := func(list []string) string { return strings.Join(list, ", ") }
	return fmt.Sprintf("func(%s) (%s) { kataAnswer(%s); return %s }", join(params), join(results), join(args), join(values))
}

// consume returns a statement that makes the call. If its result is a sequence, or has
// a method Next, the search has yet to run, so the statement runs it to its end.
func consume(call string, result types.Type, p *Program) string {
	if tuple, ok := result.(*types.Tuple); result == nil || ok && tuple.Len() == 0 {
		return call
	}
	if seq := signature(result); seq != nil && seq.Params().Len() == 1 && signature(seq.Params().At(0).Type()) != nil {
		return fmt.Sprintf("yield := %s\n%s(yield)", callback(p, signature(seq.Params().At(0).Type())), call)
	}
	if hasNext(result) {
		return fmt.Sprintf("for kataSearch := %s; ; { answer, ok := kataSearch.Next(); if !ok { break }; kataAnswer(answer) }", call)
	}
	return "kataResult(" + call + ")"
}

// hasNext reports whether t has a method like "Next() (answer, bool)".
func hasNext(t types.Type) bool {
	if t == nil {
		return false
	}
	method, _, _ := types.LookupFieldOrMethod(t, true, nil, "Next")
	next, ok := method.(*types.Func)
	if !ok {
		return false
	}
	params := next.Signature().Params()
	results := next.Signature().Results()
	return params.Len() == 0 && results.Len() == 2 && results.At(1).Type().String() == "bool"
}
