package keep

import (
	"context"
	"fmt"
	"go/ast"
	"go/parser"
	"go/types"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/txtar"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/internal/mark/own"
)

// Patterns is a lesson's file of test bodies, each named after a function. A body has the
// call's arguments as variables, under the names of the parameters. It stands WANT for
// what got is on the reference; then it has to assert only in its last line.
// A function that has no pattern is held to the reference's answer.
const Patterns = "keep.txtar"

const want = "WANT"

// ForLesson drafts tests of calls that are written as in a failure message.
func ForLesson(ctx context.Context, req own.Request) Drafter {
	return func(call string, inside bool) (d Draft, err error) {
		e := req.Exercise
		f, args := innermost(e, call)
		if f.Decl == nil {
			return d, ErrGreen
		}
		names, setup, after := arguments(f, args)
		body := fmt.Sprintf("got := %s.%s(%s)\nassert.Equal(t, WANT, got)", e.Package(), f.Name, strings.Join(names, ", "))
		for _, pattern := range txtar.Parse(e.Read(Patterns)).Files {
			if pattern.Name == f.Name {
				body = strings.TrimSpace(string(pattern.Data))
			}
		}
		if strings.Contains(body, want) {
			answer, err := answer(ctx, req, setup+body[:strings.LastIndex(body, "\n")])
			if err != nil {
				return d, err
			}
			body = strings.NewReplacer("Equal(t, true, ", "True(t, ", "Equal(t, false, ", "False(t, ").Replace(strings.Replace(body, want, layOut(answer), 1))
		}
		if inside {
			body = strings.ReplaceAll(body, e.Package()+".", "")
		}
		return Draft{Func: f.Name, Body: setup + body + after}, nil
	}
}

// arguments returns the names of f's parameters, the statements that give them their
// values, and those that assert afterwards that the values are unchanged.
func arguments(f course.Func, args []string) (names []string, setup, after string) {
	var numbers, values []string
	for _, field := range f.Decl.Type.Params.List {
		for _, name := range field.Names {
			switch arg := args[len(names)]; {
			case arg == "nil":
				setup += "var " + name.Name + " " + types.ExprString(field.Type) + "\n"
			case strings.HasPrefix(arg, "[]"):
				after += fmt.Sprintf("\nassert.Equal(t, %s, %s, \"the input afterwards\")", arg, name.Name)
				fallthrough
			case strings.HasPrefix(arg, "["):
				setup += name.Name + " := " + layOut(arg) + "\n"
			case arg != name.Name: // the pattern supplies such as visit
				numbers = append(numbers, name.Name)
				values = append(values, arg)
			}
			names = append(names, name.Name)
		}
	}
	if numbers != nil {
		setup += strings.Join(numbers, ", ") + " := " + strings.Join(values, ", ") + "\n"
	}
	return names, setup, after
}

// innermost returns the function that a call such as NewSearch(4).Next() begins with.
func innermost(e *course.Exercise, call string) (f course.Func, args []string) {
	x, err := parser.ParseExpr(call)
	if err != nil {
		return f, nil
	}
	for node := range ast.Preorder(x) {
		inner, ok := node.(*ast.CallExpr)
		if i := slices.IndexFunc(e.API().Funcs, func(f course.Func) bool { return ok && f.Name == fmt.Sprint(inner.Fun) }); i >= 0 {
			for _, arg := range inner.Args {
				args = append(args, call[arg.Pos()-1:arg.End()-1])
			}
			return e.API().Funcs[i], args
		}
	}
	return f, nil
}

// answer returns, in Go, what some statements leave in got when they call the reference.
func answer(ctx context.Context, req own.Request, statements string) (string, error) {
	e := req.Exercise
	code := fmt.Sprintf("\nfunc Example() {\n%s\nfmt.Printf(\"%%#v\", got)\n// Output: ?\n}\n", statements)
	req.Solution = e.Solution()
	external, _ := open(e, []byte("package "+e.Package()+"_test\n"))
	req.Tests = external.alone(code)
	suite, err := own.Build(ctx, req)
	if err != nil {
		return "", err
	}
	defer suite.Close()
	text, err := suite.Prints(ctx)
	return innerType().ReplaceAllString(text, "$1{"), err
}

var innerType = lazy.Regexp(`(\{|, )(?:\[\d*\])+\w+\{`)

// layOut gives each row of a long list, or each line of a text, a line of its own.
func layOut(value string) string {
	switch {
	case len(value) <= 60:
		return value
	case strings.HasPrefix(value, `"`):
		return strings.TrimSuffix(strings.ReplaceAll(`"" +`+"\n"+value, `\n`, `\n" +`+"\n"+`"`), " +\n\"\"")
	}
	return strings.NewReplacer("{{", "{\n{", "}, {", "},\n{", "}}", "},\n}").Replace(value)
}
