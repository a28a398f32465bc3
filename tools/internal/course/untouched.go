package course

import (
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"strings"

	"eightqueens/tools/internal/source"
)

// Started reports whether files differ from the stub in more than comments and
// layout.
func (e *Exercise) Started(files []source.File) bool {
	if len(files) != 1 {
		return len(files) > 1
	}
	work, stub := scan(files[0].Data), scan(e.Stub())
	for {
		if a, b := work(), stub(); a != b || a == "" {
			return a != b
		}
	}
}

// Unwritten returns the names of the functions that are still as in the stub.
func (e *Exercise) Unwritten(files []source.File) []string {
	stub := bodies(e.Stub())
	var names []string
	for _, file := range files {
		for name, body := range bodies(file.Data) {
			if stub[name] == body {
				names = append(names, name)
			}
		}
	}
	return names
}

// bodies returns the tokens of each function in src, by name.
func bodies(src []byte) map[string]string {
	file, err := parser.ParseFile(token.NewFileSet(), "", src, parser.SkipObjectResolution)
	if err != nil {
		return nil
	}
	found := map[string]string{}
	for _, decl := range file.Decls {
		if decl, ok := decl.(*ast.FuncDecl); ok && decl.Body != nil {
			found[source.FuncName(decl)] = tokens(src[decl.Body.Pos()-file.FileStart : decl.Body.End()-file.FileStart])
		}
	}
	return found
}

// tokens returns src without its comments and layout.
func tokens(src []byte) string {
	var b strings.Builder
	next := scan(src)
	for word := next(); word != ""; word = next() {
		b.WriteString(word + " ")
	}
	return b.String()
}

// scan returns a function that gives the next token of src, or "" at its end.
func scan(src []byte) func() string {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(src)), src, nil, 0)
	return func() string {
		for {
			switch _, tok, literal := s.Scan(); tok {
			case token.EOF:
				return ""
			case token.SEMICOLON:
			default:
				return tok.String() + literal
			}
		}
	}
}
