// Package source holds Go files, and is the one place where kata decodes them, works
// out their types, and edits them.
//
// Patches are made to the text and not to the syntax tree, so the learner's layout,
// comments and line numbers stay as they are.
package source

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strconv"
	"strings"
)

// A File is one Go source file.
type File struct {
	// Name ends in .go and is unique in its program. In work that is handed in, it is a base
	// name that is safe to print and to put in a line directive, and Go builds it on every system.
	Name string
	// Data is UTF-8, with the lines numbered as the learner's editor has them.
	Data []byte
}

// A Position is a line of a file.
type Position struct {
	File string
	Line int
}

// PositionOf returns the line that holds a token.
func PositionOf(fset *token.FileSet, at token.Pos) Position {
	p := fset.Position(at)
	return Position{p.Filename, p.Line}
}

// String returns the position as "file:line".
func (p Position) String() string { return fmt.Sprintf("%s:%d", p.File, p.Line) }

// ParsePosition is the inverse of [Position.String]. It returns no position for any other text.
func ParsePosition(text string) Position {
	file, digits, _ := strings.Cut(text, ".go:")
	line, err := strconv.Atoi(digits)
	if err != nil {
		return Position{}
	}
	return Position{file + ".go", line}
}

// A Buffer is a parsed file, and the patches that are to be made to it. Positions
// always refer to the file as it was parsed.
type Buffer struct {
	File
	Syntax *ast.File
	Fset   *token.FileSet

	patches []Patch
}

// Parse returns a buffer for f, or its syntax errors.
func Parse(f File) (*Buffer, error) { return parseInto(token.NewFileSet(), f) }

func parseInto(fset *token.FileSet, f File) (*Buffer, error) {
	syntax, err := parser.ParseFile(fset, f.Name, f.Data, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	return &Buffer{File: f, Syntax: syntax, Fset: fset}, nil
}

// Text returns the source of a node.
func (b *Buffer) Text(node ast.Node) string { return b.Between(node.Pos(), node.End()) }

// Between returns the source from one position up to another.
func (b *Buffer) Between(from, to token.Pos) string {
	return string(b.Data[from-b.Syntax.FileStart : to-b.Syntax.FileStart])
}

// Names returns what a declaration adds to its package: no method, and no import.
func Names(decl ast.Decl) (names []string) {
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		if decl.Recv == nil {
			names = append(names, decl.Name.Name)
		}
	case *ast.GenDecl:
		for _, spec := range decl.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				names = append(names, spec.Name.Name)
			case *ast.ValueSpec:
				for _, name := range spec.Names {
					names = append(names, name.Name)
				}
			}
		}
	}
	return names
}

// FuncName returns the name of a function, or of a method with its type: "Search.Next".
func FuncName(decl *ast.FuncDecl) string {
	if decl.Recv == nil || len(decl.Recv.List) == 0 {
		return decl.Name.Name
	}
	return strings.TrimPrefix(types.ExprString(decl.Recv.List[0].Type), "*") + "." + decl.Name.Name
}

// Parents returns, for each node in the files, the node that holds it.
func Parents(files ...*ast.File) map[ast.Node]ast.Node {
	parents := map[ast.Node]ast.Node{}
	for _, file := range files {
		ast.PreorderStack(file, nil, func(node ast.Node, above []ast.Node) bool {
			if len(above) > 0 {
				parents[node] = above[len(above)-1]
			}
			return true
		})
	}
	return parents
}

// All returns the nodes of one type, in source order.
func All[N ast.Node](roots ...ast.Node) (found []N) {
	for _, root := range roots {
		for node := range ast.Preorder(root) {
			if node, ok := node.(N); ok {
				found = append(found, node)
			}
		}
	}
	return found
}
