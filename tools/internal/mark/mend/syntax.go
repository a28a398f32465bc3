package mend

import (
	"cmp"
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
	"unicode/utf8"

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
	// mistyped gives what a token may have been meant as.
	mistyped = map[string][]string{
		"=": {"==", ":="}, ":=": {"=", "=="}, "==": {"=", ":="}, "=<": {"<="}, "=>": {">="},
		"++": {"+1"}, "--": {"-1"}, ",": {";"}, ";": {","}, "'": {`"`},
	}
	// typeset undoes what word processors and web pages do to plain text.
	typeset = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u200b", "", "“", `"`, "”", `"`, "‘", "'", "’", "'", "−", "-", "–", "-")
)

// syntax returns the edits that remove the first syntax error. Those after which the draft
// parses, and that agree best with the learner's layout, come first.
func (d draft) syntax(fault token.Pos) (edits []edit) {
	ed := &editor{draft: d}
	ed.plainCharacters(fault)
	ed.translate(fault)
	ed.translate(max(d.line(fault).From-1, 1))
	ed.tokens(fault)
	ed.braces()
	for _, e := range ed.proposed {
		after := d.with(e)
		_, next := after.parse()
		moved := next - token.Pos(len(after.text)-len(d.text)) // where that was before the edit
		switch {
		case !next.IsValid():
			e.cost += 2 * min(after.untidiness(), 4)
		case e.cost <= 0 && moved > max(fault, e.patches[0].To):
			e.cost += 9
		default:
			continue
		}
		edits = append(edits, e)
	}
	slices.SortStableFunc(edits, func(a, b edit) int { return a.cost - b.cost })
	return edits
}

// plainCharacters proposes, as one edit, the plain character for each that only looks like it.
func (ed *editor) plainCharacters(fault token.Pos) {
	e := edit{cost: 2 * habitCost, note: noteSpaces}
	for i, r := range ed.text {
		at := source.Between(token.Pos(i), token.Pos(i+utf8.RuneLen(r)))
		if plain := typeset.Replace(string(r)); plain != string(r) && at.From >= fault {
			e.patches = append(e.patches, at.With(plain))
		}
	}
	if e.patches != nil && e.patches[0].From == fault {
		ed.proposed = append(ed.proposed, e)
	}
}

// tokens proposes a change to each token on the line of an error, and on the line before.
func (ed *editor) tokens(fault token.Pos) {
	near := ed.line(fault)
	near.From = ed.line(max(near.From-1, 1)).From
	for _, at := range first(60, lexeme().FindAllStringIndex(ed.text[near.From:near.To], -1)) {
		s := source.Between(near.From+token.Pos(at[0]), near.From+token.Pos(at[1]))
		text := ed.text[s.From:s.To]
		for _, other := range mistyped[text] {
			e := ed.add(0, s, other)
			e.note = goWants(cmp.Or(Habit(ed.text[near.From:near.To]), "Go cannot read `"+text+"` here."))
			e.guess = true
		}
		for _, missing := range []string{")", "]", ",", " {", "}", ":", "(", "()"} {
			e := ed.add(1, s, text+missing)
			e.note = noteBracket
			e.guess = true
		}
		ed.add(1, s, " ")
		before := token.Pos(len(strings.TrimRight(ed.text[:s.From], " \t\n")))
		if before < ed.line(s.From).From && before > 1 && (text == "else" || text == "{") {
			ed.add(0, source.Between(before, s.To), " "+text).note = noteBrace
		}
	}
}

// braces proposes one more or one fewer at the end of each line.
func (ed *editor) braces() {
	at := token.Pos(1)
	for lines := 0; int(at) < len(ed.text) && lines < 200; lines++ {
		end := ed.line(at).To
		if strings.TrimSpace(ed.text[at:end]) == "}" {
			ed.add(1, source.Between(end-1, end), "").note = noteBracket
		}
		ed.add(1, source.Empty(end), "\n"+strings.TrimPrefix(ed.indent(at), "\t")+"}").note = noteBracket
		at = end + 1
	}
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
			return edit{patches: []source.Patch{source.Replace(file.Name, l.Package())}, note: notePackage}, true
		}
		for _, spec := range file.Imports {
			imported := source.ImportOf(spec).Path
			if build.MayImport(l, imported) {
				continue
			}
			name := path.Base(imported)
			if meant := importPath(name[strings.Index(name, "-")+1:]); build.MayImport(l, meant) && !strings.Contains(imported, "reference") {
				return edit{patches: []source.Patch{source.Replace(spec.Path, strconv.Quote(meant))}, note: goWants("That package has another path here.")}, true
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
