// Package instrument makes Go source count its own steps.
//
// A step is entering a function, starting a turn of a loop, or taking a branch.
// The counters are spliced into the text, each followed by a line directive, so
// compile errors and panics point where they would have without them.
package instrument

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"eightqueens/tools/internal/source"
)

// Driver is the import path of the package that keeps the count.
const Driver = "eightqueens/tools/driver"

// A Kind says what reaching a site means.
type Kind int

// The kinds of site. A goto counts as a loop.
const (
	Func Kind = iota
	Loop
	Branch
	Update // see [Options]

	sizeStart // the two ends of a size that make is given
	sizeEnd
	loadStart // the two ends of what a library function goes through
	loadEnd
	uncounted
)

// A Site is a place that counts a step.
type Site struct {
	Kind   Kind
	File   string
	Line   int
	Func   string  // the function that the site opens or lies in
	Params []Param // for a Func: the parameters whose values are traced
	Target string  // for an Update: what it writes
	Waits  bool    // for an Update: it may wait for another goroutine before it writes

	at       token.Pos // where the counter goes
	place    string    // Target, as the driver takes it
	overhead int       // of an uncounted block, or of each element of a load
}

// A Param is a parameter of type int or []int.
type Param struct {
	Name  string
	Slice bool
}

// Position returns the site's line.
func (s Site) Position() source.Position { return source.Position{File: s.File, Line: s.Line} }

// Where returns the site as "file:line".
func (s Site) Where() string { return s.Position().String() }

// Options change where the sites are.
type Options struct {
	Updates   bool   // also announce each update to the driver, which counts no step
	Uncounted string // if set, a block that begins with this text counts overhead, and no step
	Sizes     bool   // also count the size of what make makes, and of what the library goes through
}

// File returns the file of b with a counter at each site. Sites are in source order,
// and report themselves as first, first+1, and so on.
func (o Options) File(b *source.Buffer, first int) (source.File, []Site) {
	fset, file, src := b.Fset, b.Syntax, b.Data
	sites := findSites(fset, file)
	if o.Uncounted != "" {
		uncount(file, sites, func(s Site) bool { return bytes.HasPrefix(src[s.at-file.FileStart:], []byte(o.Uncounted)) })
	}
	if o.Updates {
		sites = append(sites, findUpdates(fset, file)...)
	}
	if o.Sizes {
		sites = append(sites, findSizes(file)...)
	}
	slices.SortStableFunc(sites, func(a, b Site) int { return int(a.at - b.at) })
	return b.Patched(counters(b, first, sites)...), sites
}

func counters(b *source.Buffer, first int, sites []Site) (patches []source.Patch) {
	if len(sites) == 0 {
		return nil
	}
	// The name depends on the source, so the source cannot contain it.
	sum := sha256.Sum256(b.Data)
	driver := source.Import{Name: fmt.Sprintf("kata%x", sum[:10]), Path: Driver}
	patches = append(patches, source.InlineImport(b.Syntax, driver))
	for i, site := range sites {
		patches = append(patches, source.Insert(site.at, site.code(driver.Name, first+i)))
	}
	for i, patch := range patches {
		at := b.Fset.Position(patch.From)
		patches[i].Text += fmt.Sprintf("/*line :%d:%d*/", at.Line, at.Column)
	}
	return patches
}

// code returns what is spliced in for the site with the given number.
func (s Site) code(driver string, number int) string {
	switch s.Kind {
	case Update:
		return fmt.Sprintf("if %[1]s.Racing { %[1]s.Update(%d, %s) };", driver, number, s.place)
	case uncounted:
		return fmt.Sprintf("%s.Overhead += %d;", driver, s.overhead)
	case sizeStart:
		return driver + ".Size(int("
	case sizeEnd:
		return "))"
	case loadStart:
		return fmt.Sprintf("%s.Load(%d, ", driver, s.overhead)
	case loadEnd:
		return ")"
	}
	args := ""
	for _, param := range s.Params {
		args += ", " + param.Name
	}
	return fmt.Sprintf("if %[1]s.Steps++; %[1]s.Steps >= %[1]s.Alarm { %[1]s.Note(%d%s) };", driver, number, args)
}

func findSites(fset *token.FileSet, file *ast.File) []Site {
	var sites []Site
	ast.PreorderStack(file, nil, func(node ast.Node, parents []ast.Node) bool {
		add := func(kind Kind, at token.Pos, params ...Param) {
			p := fset.Position(node.Pos())
			sites = append(sites, Site{Kind: kind, File: p.Filename, Line: p.Line, Func: funcName(append(parents, node)), Params: params, at: at})
		}
		switch node := node.(type) {
		case *ast.FuncDecl:
			if node.Body != nil {
				add(Func, node.Body.Lbrace+1, traced(node.Type)...)
			}
		case *ast.FuncLit:
			add(Func, node.Body.Lbrace+1, traced(node.Type)...)
		case *ast.ForStmt:
			add(Loop, node.Body.Lbrace+1)
		case *ast.RangeStmt:
			add(Loop, node.Body.Lbrace+1)
		case *ast.BranchStmt:
			if node.Tok == token.GOTO {
				add(Loop, node.Pos())
			}
		case *ast.IfStmt:
			add(Branch, node.Body.Lbrace+1)
			if block, ok := node.Else.(*ast.BlockStmt); ok {
				add(Branch, block.Lbrace+1)
			}
		case *ast.CaseClause:
			add(Branch, node.Colon+1)
		case *ast.CommClause:
			add(Branch, node.Colon+1)
		}
		return true
	})
	return sites
}

func traced(fn *ast.FuncType) []Param {
	var params []Param
	for _, field := range fn.Params.List {
		typ := types.ExprString(field.Type)
		for _, name := range field.Names {
			if name.Name != "_" && (typ == "int" || typ == "[]int") {
				params = append(params, Param{name.Name, typ == "[]int"})
			}
		}
	}
	return params
}

// funcName names the innermost function on a path from the root of a file.
// A function literal goes by the variable it is assigned to.
func funcName(path []ast.Node) string {
	for i, node := range slices.Backward(path) {
		switch node := node.(type) {
		case *ast.FuncDecl:
			return node.Name.Name
		case *ast.FuncLit:
			if assign, ok := path[i-1].(*ast.AssignStmt); ok && len(assign.Lhs) == 1 {
				return types.ExprString(assign.Lhs[0])
			}
		}
	}
	return "func"
}

// costlyCall is the overhead of a call that allocates, or that runs code with no counters.
const costlyCall = 10

// uncount makes the chosen sites count their overhead: a rough measure of the time
// that their own statements take, which is the same on every machine.
func uncount(file *ast.File, sites []Site, chosen func(Site) bool) {
	calls := map[int]int{} // by where their block's counter goes
	ast.PreorderStack(file, nil, func(node ast.Node, parents []ast.Node) bool {
		if call, ok := node.(*ast.CallExpr); ok && costly(call.Fun) {
			for _, parent := range slices.Backward(parents) {
				if block, ok := parent.(*ast.BlockStmt); ok {
					calls[int(block.Lbrace+1)]++
					break
				}
			}
		}
		return true
	})
	for i, s := range sites {
		if chosen(s) {
			sites[i].Kind = uncounted
			sites[i].overhead = 1 + costlyCall*calls[int(s.at)]
		}
	}
}

func costly(fun ast.Expr) bool {
	_, selected := fun.(*ast.SelectorExpr)
	name, _ := fun.(*ast.Ident)
	return selected || name != nil && slices.Contains([]string{"append", "make"}, name.Name)
}
