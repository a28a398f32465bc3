package target

import (
	"go/ast"
	"slices"
	"strconv"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/source"
)

// A module is a target, parsed, and what one call reaches of it.
type module struct {
	Target
	units []*unit // the target's own is the last
	reach
}

func parseModule(t Target) *module {
	m := &module{Target: t}
	for _, p := range append(slices.Clip(t.Packages), Package{Name: t.Exercise.Package(), Files: t.Files}) {
		m.units = append(m.units, parseUnit(p))
	}
	for _, u := range m.units {
		u.units = m.units
	}
	return m
}

func (m *module) own() *unit { return m.units[len(m.units)-1] }

// named returns the files that were asked for.
func (m *module) named() []*file {
	return slices.DeleteFunc(slices.Clone(m.own().files), func(f *file) bool { return m.Entry != "" && f.written.Name != m.Entry })
}

// follow finds what a call reaches. It may name what the target's files import.
func (m *module) follow(call string) {
	var all []*decl
	for _, u := range m.units {
		for _, f := range u.files {
			all = append(all, f.decls...)
		}
	}
	caller := m.own().parse(source.File{Data: []byte("func _() {" + call + "}")})
	for _, f := range m.named() {
		caller.syntax.Imports = append(caller.syntax.Imports, f.syntax.Imports...)
	}
	m.reach = reachOf(caller.decls[0], all)
	for _, given := range m.Exercise.GivenFiles() { // it is built whole
		for _, d := range m.own().parse(given).decls {
			m.add(d)
		}
	}
	m.addSetUp(all)
}

func (m *module) reaches(f *file) bool {
	return slices.ContainsFunc(f.decls, func(d *decl) bool { return m.decls[d] })
}

// broken returns a file with a syntax error that is in the way of the call, or nil.
func (m *module) broken() *file {
	for _, u := range m.units {
		for _, f := range u.files {
			if f.broken && (m.reaches(f) || slices.Contains(m.named(), f)) {
				return f
			}
		}
	}
	return nil
}

// pruned returns the packages as they are to be built, and their files as they were written.
func (m *module) pruned() (packages []build.Import, written []source.File) {
	for _, u := range m.units {
		p := build.Import{Name: u.Name, Package: build.Package{Path: workPath(u.Path)}}
		var kept []source.File
		for _, f := range u.files {
			if m.reaches(f) {
				p.Files = append(p.Files, m.prune(f))
				kept = append(kept, f.written)
			}
		}
		if kept != nil || u == m.own() {
			packages = append(packages, p)
			written = append(kept, written...)
		}
	}
	return packages, written
}

// workPath returns the path by which a package of the module is built. No other package has it.
func workPath(path string) string { return "work/module/" + path }

// prune returns what the call reaches of a file. Every line stays where it was.
func (m *module) prune(f *file) source.File {
	var patches []source.Patch
	var mentions []mention
	for _, d := range f.decls {
		if m.decls[d] {
			mentions = append(mentions, d.mentions()...)
		} else {
			patches = append(patches, d.blank)
		}
	}
	if f.syntax.Name.Name == "main" {
		patches = append(patches, source.Replace(f.syntax.Name, f.unit.Name))
	}
	for _, spec := range f.syntax.Imports {
		patches = append(patches, f.adapt(spec, mentions))
	}
	if f.bare {
		for _, lacking := range f.lacks(mentions) {
			patches = append(patches, source.InlineImport(f.syntax, lacking))
		}
	}
	return source.File{Name: f.written.Name, Data: []byte(source.Apply(f.text, f.syntax.FileStart, patches...))}
}

// adapt returns the patch for an import. One that is no longer used gives way to one that does nothing.
func (f *file) adapt(spec *ast.ImportSpec, mentions []mention) source.Patch {
	known, u := f.resolve(spec)
	uses := func(m mention) bool {
		switch {
		case known.Name != ".":
			return m.name == known.Name && m.selected != ""
		case u != nil:
			return find(m.name, u.files...) != nil
		}
		return offers(known.Path, m.name)
	}
	switch {
	case !slices.ContainsFunc(mentions, uses):
		return source.Replace(spec, `_ "errors"`)
	case u != nil:
		return source.Replace(spec.Path, strconv.Quote(workPath(u.Path)))
	}
	return source.Insert(spec.Pos(), "")
}

// lacks returns the standard packages that f uses and does not import.
func (f *file) lacks(mentions []mention) (lacking []source.Import) {
	known := source.Imports(f.syntax)
	for _, m := range mentions {
		path := choose(build.Allowed, m)
		if path != "" && f.lookUp(m.name) == nil && !slices.ContainsFunc(known, func(i source.Import) bool { return i.Name == m.name }) {
			known = append(known, source.Usual(path))
			lacking = append(lacking, source.Usual(path))
		}
	}
	return lacking
}

// choose returns the path that a mention such as rand.IntN is of, or "". Of two packages
// with one name, it prefers the first that has what is selected.
func choose(paths []string, m mention) (chosen string) {
	for _, path := range slices.Backward(paths) {
		if m.selected != "" && source.PackageName(path) == m.name && (chosen == "" || offers(path, m.selected)) {
			chosen = path
		}
	}
	return chosen
}

// offers reports whether a package that a solution may import declares a name.
func offers(path, name string) bool {
	p, err := course.Importer().Import(path)
	return err == nil && p.Scope().Lookup(name) != nil
}
