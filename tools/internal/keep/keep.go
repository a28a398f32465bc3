// Package keep makes a test of a call that fails, and adds it to the learner's own.
package keep

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"go/format"
	"go/parser"
	"go/token"
	"strings"

	"eightqueens/tools/internal/own"
	"eightqueens/tools/judge"
	"eightqueens/tools/submission"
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
	file, err := parser.ParseFile(token.NewFileSet(), File, old, parser.SkipObjectResolution)
	if err != nil {
		return nil, "", fmt.Errorf("%w; mend that first", err)
	}
	inside := !strings.HasSuffix(file.Name.Name, "_test")
	d, err := drafter(sample.Failing, inside)
	if err != nil {
		return nil, "", err
	}
	var all []byte
	for _, f := range req.Tests.Files {
		all = append(all, f.Data...)
	}
	if squeeze := func(code string) string { return strings.Join(strings.Fields(code), "") }; strings.Contains(squeeze(string(all)), squeeze(d.Body)) {
		return nil, "", ErrKept
	}
	name = "TestKept" + d.Func
	for n := 2; bytes.Contains(all, []byte(name+"(")); n++ {
		name = fmt.Sprint("TestKept", d.Func, n)
	}
	code, err := red(ctx, req, file.Name.Name, name, d)
	if errors.Is(err, ErrGreen) {
		var before Draft
		if before, err = drafter(sample.Before, inside); err == nil {
			d.Body = "{\n" + before.Body + "\n}\n// A call must not depend on the one before.\n" + d.Body
			code, err = red(ctx, req, file.Name.Name, name, d)
		}
	}
	if err != nil {
		return nil, "", err
	}
	return extend(req.Exercise, old, code+missing(d.Helpers, all)), name, nil
}

// red returns a draft as a test with the given name, if that fails on the solution of req.
func red(ctx context.Context, req own.Request, pkg, name string, d Draft) (string, error) {
	code, err := format.Source(fmt.Appendf(nil, "\nfunc %s(t *testing.T) {\n%s\n}\n", name, d.Body))
	if err != nil {
		return "", err
	}
	alone := extend(req.Exercise, []byte("package "+pkg+"\n"), string(code)+d.Helpers)
	req.Tests = submission.Work{Files: []submission.File{{Name: File, Data: alone}}}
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

// missing returns those of the helpers that the learner's tests do not have yet.
func missing(helpers string, tests []byte) (code string) {
	const clause = "package p\n"
	file, _ := parser.ParseFile(token.NewFileSet(), "", clause+helpers, parser.SkipObjectResolution) // they have compiled
	for _, decl := range file.Decls {
		text := helpers[int(decl.Pos())-1-len(clause) : int(decl.End())-1-len(clause)]
		if head, _, _ := strings.Cut(text, "\n"); !bytes.Contains(tests, []byte(head)) {
			code += "\n" + text + "\n"
		}
	}
	return code
}
