package target

import (
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strings"

	"eightqueens/tools/internal/source"
)

// What a call reaches is worked out from names alone. Types would be more exact, but they
// need every import, and the point is to do without those that are closed.

// A unit is a package, parsed.
type unit struct {
	Package
	files []*file
	units []*unit // all of the module's
}

type file struct {
	written source.File
	text    string // with a package clause
	syntax  *ast.File
	unit    *unit
	decls   []*decl
	bare    bool // it was written with no package clause
	broken  bool // it has a syntax error
}

// A decl is what is kept or left out as a whole: a function, a type, some variables,
// or a group of constants.
type decl struct {
	ast.Node
	file     *file
	names    []string
	receiver string // the type of a method
	blank    source.Patch
}

func parseUnit(p Package) *unit {
	u := &unit{Package: p}
	for _, f := range p.Files {
		u.files = append(u.files, u.parse(f))
	}
	return u
}

func (u *unit) parse(written source.File) *file {
	f := &file{written: written, text: string(written.Data), unit: u, bare: packageOf(written) == ""}
	if f.bare {
		f.text = "package " + u.Name + ";" + f.text
	}
	syntax, err := parser.ParseFile(token.NewFileSet(), written.Name, f.text, parser.ParseComments)
	f.syntax = syntax
	f.broken = err != nil
	for _, d := range syntax.Decls {
		f.declare(d)
	}
	return f
}

func (f *file) declare(node ast.Decl) {
	switch node := node.(type) {
	case *ast.FuncDecl:
		d := f.add(node, node.Doc, "const (", ")", node.Name.Name)
		if node.Recv != nil && len(node.Recv.List) > 0 {
			d.receiver = source.FuncName(node)
			d.receiver = d.receiver[:strings.IndexAny(d.receiver, "[.")]
		}
	case *ast.GenDecl:
		if node.Tok == token.IMPORT {
			return
		}
		if node.Tok == token.CONST || !node.Lparen.IsValid() {
			f.add(node, node.Doc, "const (", ")", source.Names(node)...)
			return
		}
		for _, spec := range node.Specs {
			names := source.Names(&ast.GenDecl{Specs: []ast.Spec{spec}})
			f.add(spec, docOf(spec), "_ struct{", "}", names...)
		}
	}
}

func docOf(spec ast.Spec) *ast.CommentGroup {
	if variables, ok := spec.(*ast.ValueSpec); ok {
		return variables.Doc
	}
	return nil
}

// add adds a declaration. If it is left out, so is its comment, which may be a directive,
// and its lines stay empty between two texts that declare nothing.
func (f *file) add(node ast.Node, doc *ast.CommentGroup, opening, closing string, names ...string) *decl {
	span := source.SpanOf(node)
	if doc != nil {
		span.From = doc.Pos()
	}
	lines := strings.Repeat("\n", strings.Count(f.between(span), "\n"))
	d := &decl{Node: node, file: f, names: names, blank: span.With(opening + lines + closing)}
	f.decls = append(f.decls, d)
	return d
}

// between returns some of the text. What has a syntax error may seem to end beyond it.
func (f *file) between(span source.Span) string {
	to := min(max(int(span.To-f.syntax.FileStart), 0), len(f.text))
	return f.text[min(int(span.From-f.syntax.FileStart), to):to]
}

// find returns the declaration of a name in some files, or nil.
func find(name string, files ...*file) *decl {
	for _, f := range files {
		for _, d := range f.decls {
			if d.receiver == "" && slices.Contains(d.names, name) {
				return d
			}
		}
	}
	return nil
}

// lookUp prefers f's own declaration, since a folder of exercises declares many names twice.
func (f *file) lookUp(name string) *decl {
	files := append([]*file{f}, f.unit.files...)
	for _, u := range f.imported(".") {
		files = append(files, u.files...)
	}
	return find(name, files...)
}

// imported returns the packages of the module that f knows by a name.
func (f *file) imported(name string) (units []*unit) {
	for _, spec := range f.syntax.Imports {
		if known, u := f.resolve(spec); u != nil && known.Name == name {
			units = append(units, u)
		}
	}
	return units
}

// resolve returns what an import says, and its package if that is the module's.
func (f *file) resolve(spec *ast.ImportSpec) (source.Import, *unit) {
	known := source.ImportOf(spec)
	for _, u := range f.unit.units {
		if u.Path == known.Path {
			if spec.Name == nil {
				known.Name = u.Name
			}
			return known, u
		}
	}
	return known, nil
}

// A mention is a name that no function around it declares, with any name after its dot.
type mention struct{ name, selected string }

func (d *decl) mentions() (all []mention) {
	ast.PreorderStack(d.Node, nil, func(node ast.Node, parents []ast.Node) bool {
		name, ok := node.(*ast.Ident)
		if !ok || d.file.isLocal(name) {
			return true
		}
		switch parent := parents[len(parents)-1].(type) {
		case *ast.FuncDecl: // its own name
		case *ast.SelectorExpr:
			if parent.X == name {
				all = append(all, mention{name.Name, parent.Sel.Name})
			}
		default:
			all = append(all, mention{name: name.Name})
		}
		return true
	})
	return all
}

// isLocal goes by the parser's own resolution. That takes the key of a struct literal
// for a variable, which here can only keep a declaration too many.
func (f *file) isLocal(name *ast.Ident) bool {
	return name.Obj != nil && f.syntax.Scope.Lookup(name.Name) != name.Obj //nolint:staticcheck // see above
}

// needs returns the declarations that d names.
func (d *decl) needs() (needed []*decl) {
	for _, m := range d.mentions() {
		found := d.file.lookUp(m.name)
		for _, u := range d.file.imported(m.name) {
			found = find(m.selected, u.files...)
		}
		if found != nil && m.name != "_" {
			needed = append(needed, found)
		}
	}
	return needed
}

func (d *decl) isVariable() bool {
	group, _ := d.Node.(*ast.GenDecl)
	_, inGroup := d.Node.(*ast.ValueSpec)
	return inGroup || group != nil && group.Tok == token.VAR
}

// runsFirst reports whether d is there only for what it does as the program starts.
func (d *decl) runsFirst() bool {
	return d.receiver == "" && slices.Equal(d.names, []string{"init"}) || d.isVariable() && slices.Equal(d.names, []string{"_"})
}

// implicit are the methods that the standard library or kata may call, though the code never names them.
var implicit = strings.Fields(`As BlockSize Close Deadline Done Err Error Format GoString Int63 Is Len Less Next Pop Push
	Lock Read ReadAt ReadByte ReadFrom ReadRune Reset Scan Seed Seek Size String Sum Sum32 Sum64 Swap Uint64 Unlock
	UnreadByte UnreadRune Unwrap Value Write WriteAt WriteByte WriteString WriteTo`)

// A reach is the declarations that some code can come to.
type reach struct {
	decls map[*decl]bool
	named map[string]bool // every name in them
}

// reachOf returns what root comes to, with the methods among all that it may call.
func reachOf(root *decl, all []*decl) reach {
	r := reach{map[*decl]bool{}, map[string]bool{}}
	r.add(root)
	r.grow(all, r.calls)
	return r
}

func (r reach) add(d *decl) {
	if r.decls[d] {
		return
	}
	r.decls[d] = true
	for _, name := range source.All[*ast.Ident](d.Node) {
		r.named[name.Name] = true
	}
	for _, needed := range d.needs() {
		r.add(needed)
	}
}

// grow adds the declarations that are wanted, until no more are.
func (r reach) grow(all []*decl, wanted func(*decl) bool) {
	for before := 0; before < len(r.decls); {
		before = len(r.decls)
		for _, d := range all {
			if !r.decls[d] && wanted(d) {
				r.add(d)
			}
		}
	}
}

// calls reports whether d is a method that the code so far may call.
func (r reach) calls(d *decl) bool {
	if d.receiver == "" || !r.named[d.names[0]] && !slices.Contains(implicit, d.names[0]) {
		return false
	}
	receiver := d.file.lookUp(d.receiver)
	return r.decls[receiver] || receiver == nil && r.named[d.receiver] // then it is a given type
}

// addSetUp adds each init function that has to do with a variable of the code so far.
func (r reach) addSetUp(all []*decl) {
	setUp := map[*decl]reach{}
	for _, d := range all {
		if d.runsFirst() {
			setUp[d] = reachOf(d, all)
		}
	}
	r.grow(all, func(d *decl) bool {
		for used := range setUp[d].decls {
			if used.isVariable() && r.decls[used] {
				return true
			}
		}
		return r.calls(d)
	})
}
