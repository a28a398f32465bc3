package trace

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"eightqueens/tools/internal/source"
	"eightqueens/tools/words"
)

// Symbols are what the numbers in a recording stand for.
type symbols struct {
	functions []*function
	sites     []site // from 1
	indexes   []*index
	globals   []types.Object
	resumes   bool // as in typedFiles
	usage
}

// A function is a declared one or a literal.
type function struct {
	id          int
	name        string
	file        string
	line        int
	params      []string
	resultTypes []types.Type
	variables   []types.Object // its parameters, and then those of the functions around it
	harness     bool           // it is the one that makes the call
	given       bool           // kata wrote it
	recursive   bool
	effects     bool            // it prints, or uses a channel, a clock or random numbers
	consults    map[string]bool // see usage
}

// A site is a statement or a condition.
type site struct {
	file      string
	line      int
	code      string
	test      bool
	variables []types.Object
}

// An index is one in an expression such as grid[r][c].
type index struct {
	name     string
	level    int
	written  bool
	constant bool // and so is what is written
}

// typedFiles are the files to trace, with their types.
type typedFiles struct {
	*source.Package
	files   []source.File
	resumes bool // the call returns a search, whose answers are then fetched one by one
}

// text returns the source of a node.
func (s typedFiles) text(node ast.Node) string {
	i := slices.IndexFunc(s.Files, func(f *ast.File) bool { return node.Pos() <= f.FileEnd })
	return string(s.files[i].Data[node.Pos()-s.Files[i].FileStart : node.End()-s.Files[i].FileStart])
}

// firstLine returns the start of a node, for a caption.
func (s typedFiles) firstLine(node ast.Node) string {
	line, _, _ := strings.Cut(s.text(node), "\n")
	return clip(words.Plain(strings.TrimSuffix(strings.TrimSpace(line), " {")), 100)
}

// inScope returns the local variables at a position that hold data, as they were declared.
func (s typedFiles) inScope(at token.Pos) []types.Object { return s.locals(at, holdsData) }

func (s typedFiles) locals(at token.Pos, wanted func(types.Object) bool) (variables []types.Object) {
	inner := s.Types.Scope().Innermost(at)
	for scope := inner; scope != nil && scope.Parent() != s.Types.Scope(); scope = scope.Parent() {
		for _, name := range scope.Names() {
			if _, object := inner.LookupParent(name, at); wanted(object) && object.Parent() == scope {
				variables = append(variables, object)
			}
		}
	}
	slices.SortFunc(variables, func(a, b types.Object) int { return int(a.Pos() - b.Pos()) })
	return variables
}

func holdsData(object types.Object) bool {
	v, ok := object.(*types.Var)
	if !ok {
		return false
	}
	_, isFunc := v.Type().Underlying().(*types.Signature)
	return !isFunc && v.Name() != "_"
}

func holdsFunc(object types.Object) bool {
	_, isVariable := object.(*types.Var)
	return isVariable && object.Name() != "_" && !holdsData(object)
}

func namesOf(variables []types.Object) (names []string) {
	for _, v := range variables {
		names = append(names, v.Name())
	}
	return names
}

// path returns the variable or field that x is a part of, such as "s.grid", and how
// many indexes lead from that to x.
func path(x ast.Expr) (name string, level int) {
	switch x := x.(type) {
	case *ast.Ident:
		return x.Name, 0
	case *ast.ParenExpr:
		return path(x.X)
	case *ast.StarExpr:
		return path(x.X)
	case *ast.SelectorExpr:
		owner, _ := path(x.X)
		return owner + "." + x.Sel.Name, 0
	case *ast.IndexExpr:
		name, level = path(x.X)
		return name, level + 1
	}
	return "", 0
}

// lastName returns "grid" for "s.grid".
func lastName(name string) string { return name[strings.LastIndex(name, ".")+1:] }

func clip(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return text
}
