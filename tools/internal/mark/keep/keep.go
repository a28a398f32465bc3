// Package keep makes a test of a call that fails, and adds it to the learner's own.
package keep

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"go/format"
	"slices"
	"strings"

	"eightqueens/tools/internal/mark/own"
	"eightqueens/tools/internal/source"
	"eightqueens/tools/internal/submission"
	"eightqueens/tools/judge"
)

// File is where a kept test goes.
const File = "mine_test.go"

// Why no test is added.
var (
	ErrKept  = errors.New("that call is among your tests already")
	ErrGreen = errors.New("a test of that call's answer would pass, so the fault is in how your code gets there, or in what earlier calls left behind")
)

// A Draft is a test without its name.
type Draft struct {
	Func    string // that it is about
	Body    string
	Helpers string // that it needs, where it cannot use those of the visible test
}

// A Drafter writes the test of a call, for a file in the exercise's package or outside it.
type Drafter func(call string, inside bool) (Draft, error)

// Add returns the text of File with one more test, and the name of that. What the file
// held stays as it was. The test fails on the solution of req.
func Add(ctx context.Context, req own.Request, old []byte, sample judge.Sample, drafter Drafter) (text []byte, name string, err error) {
	if len(bytes.TrimSpace(old)) == 0 {
		old = []byte("package " + req.Exercise.Package() + "_test\n")
	}
	f, err := open(req.Exercise, old, slices.Concat(req.Solution, req.Tests.Files)...)
	if err != nil {
		return nil, "", fmt.Errorf("%w; mend that first", err)
	}
	if sample.Failing == "" { // it breaks a rule on method, which names no call
		return nil, "", ErrGreen
	}
	d, err := drafter(sample.Failing, !f.external())
	if err != nil {
		return nil, "", err
	}
	if f.holds(d) {
		return nil, "", ErrKept
	}
	name = freeName("TestKept"+d.Func, f.declared)
	code, err := f.red(ctx, req, name, d)
	if errors.Is(err, ErrGreen) {
		var before Draft
		before, err = drafter(sample.Before, !f.external())
		if err == nil {
			d.Body = "{\n" + before.Body + "\n}\n// A call must not depend on the one before.\n" + d.Body
			code, err = f.red(ctx, req, name, d)
		}
	}
	if err != nil {
		return nil, "", err
	}
	return f.with(code + f.missing(d.Helpers)), name, nil
}

// holds reports whether f's package has a test with the body of d.
func (f *testFile) holds(d Draft) bool {
	const head = "func _() {"
	squeeze := func(code string) string { return strings.Join(strings.Fields(code), "") }
	code, _ := f.adapt(head + d.Body + "\n}")
	body := code[len(head) : len(code)-1]
	return strings.Contains(squeeze(f.all), squeeze(body))
}

// red returns a draft as a test with the given name, if that fails on the solution of req.
func (f *testFile) red(ctx context.Context, req own.Request, name string, d Draft) (string, error) {
	code, err := format.Source(fmt.Appendf(nil, "\nfunc %s(t *testing.T) {\n%s\n}\n", name, d.Body))
	if err != nil {
		return "", err
	}
	req.Tests = f.alone(string(code) + d.Helpers)
	switch report, err := own.Check(ctx, req); {
	case err != nil:
		return "", err
	case report.Refusal != "":
		return "", fmt.Errorf("the test that kata wrote does not run: %s", report.Refusal)
	case report.Failures == nil:
		return "", ErrGreen
	}
	return string(code), nil
}

// alone returns tests of f's package that hold nothing but code.
func (f *testFile) alone(code string) submission.Work {
	empty, _ := open(f.exercise, []byte("package "+f.Syntax.Name.Name+"\n"))
	empty.declared = f.declared
	return submission.Work{Files: []source.File{{Name: File, Data: empty.with(code)}}}
}

// missing returns those of the helpers that the learner's tests do not have yet.
func (f *testFile) missing(helpers string) (code string) {
	b := parseCode(helpers)
	for _, decl := range b.Syntax.Decls {
		text := b.Text(decl)
		head, _, _ := strings.Cut(text, "\n")
		declared := slices.ContainsFunc(source.Names(decl), func(name string) bool { return slices.Contains(f.declared, name) })
		if !declared && !strings.Contains(f.all, head) { // a method has no name in its package
			code += "\n" + text + "\n"
		}
	}
	return code
}
