package trace

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/types"
	pathpkg "path"
	"slices"
	"strings"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/source"
)

// callFile is the file that makes the call. Submissions hold no dot files.
const callFile = ".call.go"

// declared is what the call's file may use of the harness.
const declared = "func kataAnswer(...any) {}; var kataPrints interface{ Write([]byte) (int, error) }"

// plainQuotes undoes what a web page or a word processor does to a call.
var plainQuotes = strings.NewReplacer("“", `"`, "”", `"`, "‘", "'", "’", "'", "\u00a0", " ")

// withCall returns src and a file whose function kataCall makes the call.
//
// A failure message writes some arguments as bare names: visit, yield, w, rng and
// grid. Any such name gets a value that suits its place. A grid is that of example.
func withCall(src typedFiles, text, example string) (typedFiles, error) {
	refuse := func(why string) (typedFiles, error) {
		return src, fmt.Errorf("cannot replay %s: %s\n\n%s", clip(text, 200), why, callable(src))
	}
	call := strings.TrimSuffix(strings.TrimSpace(plainQuotes.Replace(text)), ";")
	if pkg := src.Types.Name(); src.Types.Scope().Lookup(pkg) == nil {
		call = strings.TrimPrefix(call, pkg+".")
	}
	x, _ := parser.ParseExpr(call)
	if _, ok := x.(*ast.CallExpr); !ok || strings.Contains(call, "//") {
		return refuse("it is not a call in Go; write the function's name, and its arguments in brackets")
	}
	given := ""
	try := func(statement string) (typedFiles, *ast.CallExpr) {
		s := src.with(fmt.Sprintf("func kataCall() {\n%s%s\n}\n", given, statement))
		for node := range ast.Preorder(s.Files[len(src.Files)]) {
			if node, ok := node.(*ast.CallExpr); ok && s.text(node) == call {
				return s, node
			}
		}
		return s, nil
	}
	s, node := try(call)
	if node == nil {
		return refuse("it is not a call in Go")
	}
	given = supply(s, node, example)
	s, node = try(call)
	result := s.TypeOf(node)
	s, _ = try(consume(call, result, s))
	s.resumes = hasNext(result)
	if len(s.Errors) > 0 {
		return refuse(strings.Join(strings.Fields(s.Errors[0].Msg), " "))
	}
	return s, nil
}

// with returns src and one more file, which holds code and imports what that mentions.
func (s typedFiles) with(code string) typedFiles {
	head := "package " + s.Types.Name() + "\n"
	allowed := slices.Clone(build.Allowed)
	slices.Reverse(allowed) // math/rand/v2 before math/rand
	for _, imported := range s.Types.Imports() {
		allowed = slices.Insert(allowed, 0, imported.Path())
	}
	named := map[string]bool{}
	if file, err := parser.ParseExpr("func() {" + strings.Replace(code, "func kataCall()", "", 1) + "}"); err == nil {
		for node := range ast.Preorder(file) {
			x, ok := node.(*ast.SelectorExpr)
			if !ok {
				continue
			}
			name := types.ExprString(x.X)
			i := slices.IndexFunc(allowed, func(p string) bool { return pathpkg.Base(strings.TrimSuffix(p, "/v2")) == name })
			if i >= 0 && !named[name] && s.Types.Scope().Lookup(name) == nil {
				head = head + fmt.Sprintf("import %q\n", allowed[i])
				named[name] = true
			}
		}
	}
	files := append(slices.Clip(s.files), source.File{Name: callFile, Data: []byte(head + code)})
	p, err := course.Check(append(slices.Concat(files, s.Given), source.File{Name: ".answer.go", Data: []byte("package " + s.Types.Name() + "\n" + declared)}))
	if err != nil {
		return s.with("")
	}
	p.Files = p.Files[:len(files)]
	p.Given = s.Given
	return typedFiles{Package: p, files: files}
}

// supply returns declarations of the bare names among the arguments of a call.
func supply(s typedFiles, whole *ast.CallExpr, example string) (declarations string) {
	for node := range ast.Preorder(whole) {
		call, ok := node.(*ast.CallExpr)
		if !ok {
			continue
		}
		fn := signature(s.TypeOf(call.Fun))
		for i, arg := range call.Args {
			name, bare := arg.(*ast.Ident)
			if !bare || s.Uses[name] != nil || fn == nil || i >= fn.Params().Len() {
				continue
			}
			if value := valueFor(s, fn.Params().At(i).Type(), example); value != "" && !strings.Contains("\n"+declarations, "\n"+name.Name+" :=") {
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

func valueFor(s typedFiles, t types.Type, example string) string {
	_, isGrid := t.Underlying().(*types.Array)
	switch fn := signature(t); {
	case fn != nil:
		return callback(s, fn)
	case t.String() == "io.Writer":
		return "kataPrints"
	case t.String() == "*math/rand/v2.Rand":
		return "rand.New(rand.NewPCG(1, 1))"
	case isGrid:
		x, _ := parser.ParseExpr(example)
		if call, ok := x.(*ast.CallExpr); ok && len(call.Args) > 0 {
			return example[call.Args[0].Pos()-1 : call.Args[0].End()-1]
		}
	}
	return ""
}

// callback returns a function that takes what it is given for an answer, and asks for more.
func callback(s typedFiles, fn *types.Signature) string {
	spell := func(t types.Type) string {
		return types.TypeString(t, func(p *types.Package) string {
			if p == s.Types {
				return ""
			}
			return p.Name()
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
func consume(call string, result types.Type, s typedFiles) string {
	if tuple, ok := result.(*types.Tuple); result == nil || ok && tuple.Len() == 0 {
		return call
	}
	if seq := signature(result); seq != nil && seq.Params().Len() == 1 && signature(seq.Params().At(0).Type()) != nil {
		return fmt.Sprintf("yield := %s\n%s(yield)", callback(s, signature(seq.Params().At(0).Type())), call)
	}
	if hasNext(result) {
		return fmt.Sprintf("for kataSearch, more := %s, true; more; { answer, ok := kataSearch.Next(); more = ok; kataAnswer(answer) }", call)
	}
	return "kataAnswer(" + call + ")"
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

// callable lists what there is to call.
func callable(src typedFiles) string {
	text := ""
	for _, file := range src.Files {
		for _, decl := range file.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok && fn.Name.Name != "init" {
				text += "\n    " + strings.Join(strings.Fields(src.text(&ast.FuncDecl{Recv: fn.Recv, Name: fn.Name, Type: fn.Type})), " ")
			}
		}
	}
	if text == "" {
		return "The code has no function."
	}
	return "Give --call one of these, with its arguments in Go:\n" + text
}
