package mend

import (
	"errors"
	"go/ast"
	"go/format"
	"go/parser"
	"go/scanner"
	"go/token"
	"path"
	"slices"
	"strconv"
	"strings"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/source"
)

// These repairs need no types. They are for source that never reaches the type checker.

// parse returns the files, or else where the first syntax error is.
func (d draft) parse() (files []*ast.File, fault token.Pos) {
	fset := token.NewFileSet()
	for _, f := range d.files() {
		base := fset.Base()
		file, err := parser.ParseFile(fset, f.Name, f.Data, parser.SkipObjectResolution)
		if list, ok := errors.AsType[scanner.ErrorList](err); ok {
			return nil, token.Pos(base + list[0].Pos.Offset)
		}
		files = append(files, file)
	}
	return files, token.NoPos
}

var (
	lexeme = lazy.Regexp(`\w+|[-+<>=!:&|]+|\S`)
	// otherLanguages gives Go's way to write what other languages write so.
	otherLanguages = map[string][]string{
		"=": {"==", ":="}, ":=": {"=", "=="}, "==": {"=", ":="}, "===": {"=="}, "!==": {"!="}, "=<": {"<="}, "=>": {">="},
		"while": {"for"}, "elif": {"else if"}, "and": {"&&"}, "or": {"||"}, "not": {"!"}, "in": {":= range"},
		"++": {"+1"}, "--": {"-1"}, ",": {";"}, ";": {","}, "'": {`"`},
	}
)

// syntax returns the edits of one token after which the draft parses. Those that
// agree best with the learner's layout come first.
func (d draft) syntax(fault token.Pos) []edit {
	ed := &editor{draft: d}
	near := d.line(fault)
	near.From = d.line(max(near.From-1, 1)).From
	for _, at := range first(60, lexeme().FindAllStringIndex(d.text[near.From:near.To], -1)) {
		s := source.Between(near.From+token.Pos(at[0]), near.From+token.Pos(at[1]))
		text := d.text[s.From:s.To]
		for _, other := range otherLanguages[text] {
			ed.add(0, s, other)
		}
		for _, missing := range []string{")", "]", ",", " {", "}", ":", "(", "()"} {
			ed.add(1, s, text+missing)
		}
		ed.add(1, s, " ")
		if before := token.Pos(len(strings.TrimRight(d.text[:s.From], " \t\n"))); before < d.line(s.From).From && before > 1 {
			ed.add(0, source.Between(before, s.To), " "+text) // "else" or "{" on a line of its own
		}
	}
	for at, lines := token.Pos(1), 0; int(at) < len(d.text) && lines < 200; at, lines = d.line(at).To+1, lines+1 {
		if end := d.line(at).To; strings.TrimSpace(d.text[at:end]) == "}" {
			ed.add(1, source.Between(end-1, end), "")
		}
		ed.add(1, source.Empty(d.line(at).To), "\n"+strings.TrimPrefix(d.indent(at), "\t")+"}")
	}
	var edits []edit
	for _, e := range ed.proposed {
		after := d.with(e)
		if _, fault := after.parse(); !fault.IsValid() {
			e.cost += 2 * after.untidiness()
			edits = append(edits, e)
		}
	}
	slices.SortStableFunc(edits, func(a, b edit) int { return a.cost - b.cost })
	return edits
}

// untidiness counts the lines that gofmt would change.
func (d draft) untidiness() (lines int) {
	for _, f := range d.files() {
		tidy, _ := format.Source(f.Data)
		have := map[string]int{}
		for line := range strings.Lines(strings.ReplaceAll(string(f.Data), "    ", "\t")) {
			have[line]++
		}
		for line := range strings.Lines(string(tidy)) {
			have[line]--
			if have[line] < 0 {
				lines++
			}
		}
	}
	return lines
}

var toStream = lazy.Regexp(`fmt\.Fp(rint\w*\()os\.Std(?:err|out), *`)

// refusalFix returns the edit for the first thing that kata would refuse to build.
func (d draft) refusalFix(l *course.Exercise, files []*ast.File) (e edit, refused bool) {
	for _, file := range files {
		if file.Name.Name != l.Package() {
			return edit{patches: []source.Patch{source.Replace(file.Name, l.Package())}}, true
		}
		for _, spec := range file.Imports {
			imported := source.ImportOf(spec).Path
			if build.MayImport(l, imported) {
				continue
			}
			name := path.Base(imported)
			if meant := importPath(name[strings.Index(name, "-")+1:]); build.MayImport(l, meant) && !strings.Contains(imported, "reference") {
				return edit{patches: []source.Patch{source.Replace(spec.Path, strconv.Quote(meant))}}, true
			}
			for _, at := range toStream().FindAllStringSubmatchIndex(d.text[file.Pos():file.End()], -1) {
				from := int(file.Pos())
				e.patches = append(e.patches, source.Between(token.Pos(from+at[0]), token.Pos(from+at[1])).With("fmt.P"+d.text[from+at[2]:from+at[3]]))
				e.note = notePrint
			}
			e.patches = append(e.patches, source.DropImport(file, spec))
			return e, true
		}
	}
	return e, false
}
