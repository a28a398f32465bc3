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
	"eightqueens/tools/submission"
)

// File is where a kept test goes.
const File = "mine_test.go"

// Why no test is added.
var (
	ErrKept  = errors.New("that call is among your tests already")
	ErrGreen = errors.New("a test of that call's answer would pass, so the fault is in how your code gets there, and no such test can hold it")
)

// A Draft is a test without its name.
type Draft struct {
	Func    string // that it is about
	Body    string
	Helpers string // that it needs, where it cannot use those of the visible test
}

// A Drafter writes a test for a file in the exercise's package, or else outside it.
type Drafter func(inside bool) (Draft, error)

// Add returns the text of File with one more test, and the name of that. What the file
// held stays as it was. The test fails on the solution of req.
func Add(ctx context.Context, req own.Request, old []byte, drafter Drafter) (text []byte, name string, err error) {
	if len(bytes.TrimSpace(old)) == 0 {
		old = []byte("package " + req.Exercise.Package() + "_test\n")
	}
	file, err := parser.ParseFile(token.NewFileSet(), File, old, parser.SkipObjectResolution)
	if err != nil {
		return nil, "", fmt.Errorf("%w; mend that first", err)
	}
	inside := !strings.HasSuffix(file.Name.Name, "_test")
	d, err := drafter(inside)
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
	// What one call leaves behind shows only in the next.
	for _, body := range []string{d.Body, "for range 2 { // a call must not depend on the one before\n" + d.Body + "\n}"} {
		code, err := format.Source(fmt.Appendf(nil, "\nfunc %s(t *testing.T) {\n%s\n}\n", name, body))
		if err != nil {
			return nil, "", err
		}
		alone := []byte("package " + file.Name.Name + "\n")
		if red, err := fails(ctx, req, extend(req.Exercise, alone, string(code)+d.Helpers)); err != nil {
			return nil, "", err
		} else if red {
			return extend(req.Exercise, old, string(code)+missing(d.Helpers, all)), name, nil
		}
	}
	return nil, "", ErrGreen
}

func fails(ctx context.Context, req own.Request, test []byte) (bool, error) {
	req.Tests = submission.Work{Files: []submission.File{{Name: File, Data: test}}}
	report, err := own.Check(ctx, req)
	if report.Refusal != "" {
		err = fmt.Errorf("the test that kata wrote does not run: %s", report.Refusal)
	}
	return report.Failures != nil, err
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
