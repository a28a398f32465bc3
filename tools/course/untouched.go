package course

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"strings"

	"eightqueens/tools/submission"
)

// Started reports whether files differ from the stub in more than comments and
// layout.
func (e Exercise) Started(files []submission.File) bool {
	if len(files) != 1 {
		return len(files) > 1
	}
	stub := e.Stub()
	return !bytes.Equal(files[0].Data, stub) && tokens(files[0].Data) != tokens(stub)
}

// Unwritten returns the names of the functions that are still as in the stub.
func (e Exercise) Unwritten(files []submission.File) []string {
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
			found[funcName(decl)] = tokens(src[decl.Body.Pos()-file.FileStart : decl.Body.End()-file.FileStart])
		}
	}
	return found
}

// tokens returns src without its comments and layout.
func tokens(src []byte) string {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(src)), src, nil, 0)
	var b strings.Builder
	for {
		switch _, tok, literal := s.Scan(); tok {
		case token.EOF:
			return b.String()
		case token.SEMICOLON:
		default:
			b.WriteString(tok.String() + literal + " ")
		}
	}
}
