package mend

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/run/instrument"
	"eightqueens/tools/internal/source"
)

// To build each edit by itself would take a tenth of a second. So they are combined
// into one program, in which a table says which text each slot runs:
//
//	if kataChoice[7] == 0 { row++ } else { if kataChoice[7] <= 1 { row-- } else ... }
//
// Any two edits in different slots can then be tried together, with no new build.

const uncounted = build.Uncounted

// A variant is an edit, as the combined program holds it.
type variant struct {
	edit
	slots []*slot
	texts []int // which text of each slot, from 1
}

func (v variant) choices() (choices [][2]int) {
	for i, s := range v.slots {
		choices = append(choices, [2]int{s.number, v.texts[i]})
	}
	return choices
}

// overlaps reports whether one of the two would hide the other.
func (v variant) overlaps(other variant) bool {
	return slices.ContainsFunc(v.slots, func(a *slot) bool {
		return slices.ContainsFunc(other.slots, func(b *slot) bool { return a.within(b) || b.within(a) })
	})
}

// A combiner puts many edits into one draft.
type combiner struct {
	*editor
	root     *slot
	used     []*slot
	variants []variant
	separate []edit // those that fit in no slot
	labels   []*ast.Ident
	unusable map[alternative]bool // whether each is of no use

	out     strings.Builder
	regions []region // of out, the inner ones first
}

// An alternative is a text for a slot.
type alternative struct {
	slot *slot
	text string
}

// A region is where a slot or, if there is one, a text of it was written.
type region struct {
	source.Span
	alternative
	whole bool
}

func newCombiner(ed *editor) *combiner {
	c := &combiner{editor: ed, root: &slot{Span: source.Between(0, token.Pos(len(ed.text)))}, unusable: map[alternative]bool{}}
	for _, file := range ed.Files {
		c.addFile(file)
	}
	for _, e := range ed.Errors {
		c.markUsed(e)
	}
	return c
}

// combine returns source that compiles, and holds as many of the edits as do.
func (c *combiner) combine(edits []edit) ([]source.File, bool) {
	for range 10 {
		c.assign(edits)
		c.out.Reset()
		c.regions = nil
		c.writeOriginal(c.root)
		files := append(draft{names: c.names, text: c.out.String()}.files(), c.choices())
		p, err := course.Check(slices.Concat(files, c.Given))
		if err != nil {
			return nil, false
		}
		if len(p.Errors) == 0 {
			return append(files, c.hook()), true
		}
		for _, e := range p.Errors {
			c.exclude(e.Pos)
		}
	}
	return nil, false
}

// exclude takes out the text or the slot that holds an error, or else the next slot, which
// must have caused it.
func (c *combiner) exclude(at token.Pos) {
	i := slices.IndexFunc(c.regions, func(r region) bool { return r.From <= at && at < r.To })
	if i < 0 {
		i = slices.IndexFunc(c.regions, func(r region) bool { return r.whole && at < r.To })
	}
	switch {
	case i < 0:
	case c.regions[i].whole:
		c.regions[i].slot.broken = true
	default:
		c.unusable[c.regions[i].alternative] = true
	}
}

// assign gives each edit its slots.
func (c *combiner) assign(edits []edit) {
	for _, s := range c.used {
		s.texts = nil
	}
	c.used = nil
	c.variants = nil
	c.separate = nil
	seen := map[string]bool{}
	for _, e := range edits {
		parts := c.fit(e)
		if parts == nil {
			c.separate = append(c.separate, e)
		}
		if parts == nil || slices.ContainsFunc(parts, c.useless) {
			continue
		}
		v := variant{edit: e}
		for _, m := range parts {
			if m.slot.texts == nil {
				m.slot.number = len(c.used)
				c.used = append(c.used, m.slot)
			}
			if !slices.Contains(m.slot.texts, m.text) {
				m.slot.texts = append(m.slot.texts, m.text)
			}
			v.slots = append(v.slots, m.slot)
			v.texts = append(v.texts, slices.Index(m.slot.texts, m.text)+1)
		}
		if key := fmt.Sprint(v.choices()); !seen[key] {
			seen[key] = true
			c.variants = append(c.variants, v)
		}
	}
}

// useless reports whether a text changes nothing, or cannot compile.
func (c *combiner) useless(m alternative) bool {
	if _, known := c.unusable[m]; !known {
		_, err := parser.ParseFile(token.NewFileSet(), "", "package p; func _() {"+m.slot.lead+m.text+"\n}", parser.SkipObjectResolution)
		c.unusable[m] = err != nil || m.text == c.text[m.slot.From:m.slot.To]
	}
	return c.unusable[m]
}

// fit returns the slots for an edit and their new texts, or nil.
func (c *combiner) fit(e edit) (parts []alternative) {
	groups := [][]source.Patch{slices.Clone(e.patches)}
	if !e.wide {
		groups = slices.Collect(slices.Chunk(groups[0], 1))
	}
	for _, patches := range groups {
		whole := patches[0].Span
		for i, p := range patches {
			whole = (source.Between(min(whole.From, p.From), max(whole.To, p.To)))
			if p.From == p.To {
				patches[i].Text += ";"
			}
		}
		s := c.root.find(whole, e.wide)
		if s == nil {
			return nil
		}
		parts = append(parts, alternative{s, c.spliced(s.Span, patches...)})
	}
	return parts
}

// writeOriginal writes the learner's own text of s, with the slots in it.
func (c *combiner) writeOriginal(s *slot) {
	at := s.From
	for _, inner := range s.inner {
		c.out.WriteString(c.text[at:inner.From])
		at = inner.To
		switch {
		case inner.fixed != "":
			c.out.WriteString(inner.fixed)
		case inner.texts == nil:
			c.writeOriginal(inner)
		default:
			c.writeChoice(inner)
		}
		c.out.WriteString(inner.after)
	}
	c.out.WriteString(c.text[at:s.To])
}

func (c *combiner) writeChoice(s *slot) {
	start := c.here()
	fmt.Fprintf(&c.out, "%s if kataChoice[%d] == 0 {%s%s", s.open, s.number, uncounted, s.lead)
	c.writeOriginal(s)
	c.out.WriteString("\n} else {" + uncounted)
	c.writeTexts(s, 0, len(s.texts))
	c.out.WriteString("}" + s.close)
	c.regions = append(c.regions, region{source.Between(start, c.here()), alternative{slot: s}, true})
}

// writeTexts writes a binary search among some of a slot's texts. A switch would catch their breaks.
func (c *combiner) writeTexts(s *slot, from, to int) {
	if to == from+1 {
		start := c.here()
		c.out.WriteString(s.lead + c.relabel(s.texts[from], s, from) + "\n")
		c.regions = append(c.regions, region{Span: source.Between(start, c.here()), alternative: alternative{s, s.texts[from]}})
		return
	}
	middle := (from + to) / 2
	fmt.Fprintf(&c.out, "if kataChoice[%d] <= %d {%s", s.number, middle, uncounted)
	c.writeTexts(s, from, middle)
	c.out.WriteString("} else {" + uncounted)
	c.writeTexts(s, middle, to)
	c.out.WriteString("}\n")
}

func (c *combiner) here() token.Pos { return token.Pos(c.out.Len()) }

// relabel gives a copy of a slot's text labels of its own.
func (c *combiner) relabel(text string, s *slot, n int) string {
	for _, label := range c.labels {
		if s.Holds(source.SpanOf(label)) {
			name := regexp.MustCompile(`\b(?:(break|continue|goto) +` + label.Name + `\b|` + label.Name + `(:[^=]))`)
			text = name.ReplaceAllString(text, fmt.Sprintf("$1 kata%d_%d%s$2", s.number, n, label.Name))
		}
	}
	return text
}

// choices declares the table.
func (c *combiner) choices() source.File {
	return source.File{Name: ".table.go", Data: fmt.Appendf(nil, `package %s
var kataChoice [%d]int32
func kataZero[T any](variable *T) { *variable = *new(T) }
`, c.Types.Name(), len(c.used))}
}

// hook lets the driver fill in the table.
func (c *combiner) hook() source.File {
	resets := ""
	for _, file := range c.Files {
		resets += resetName(file) + "();"
	}
	return source.File{Name: ".hook.go", Data: fmt.Appendf(nil, `package %s
import kataDriver %q
func init() {
	kataDriver.Choose = func(choices [][2]int) {
		kataZero(&kataChoice)
		for _, c := range choices { kataChoice[c[0]] = int32(c[1]) }
		%s
	}
}`, c.Types.Name(), instrument.Driver, resets)}
}

func resetName(file *ast.File) string { return fmt.Sprint("kataReset", file.FileStart) }

// addFile adds a file's slots, and what it needs around them: the import of slices,
// and a function that does all that a new process would do for its variables.
func (c *combiner) addFile(file *ast.File) {
	fix := func(s source.Span, text string) { c.root.add(&slot{Span: s, fixed: text}) }
	isSlices := func(spec *ast.ImportSpec) bool { return source.ImportOf(spec) == source.Usual("slices") }
	if !slices.ContainsFunc(file.Imports, isSlices) {
		fix(source.Empty(file.Name.End()), `; import "slices"`)
	}
	for _, spec := range file.Imports {
		if c.isUnused(spec) && !isSlices(spec) {
			fix(source.SpanOf(spec), "_ "+spec.Path.Value)
		}
	}
	reset, inits := "_ = slices.Clone[[]int]\n", ""
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.GenDecl:
			if table := c.table(decl); table != nil {
				reset += c.addTable(decl.Specs[0].(*ast.ValueSpec).Names[0].Name, table)
				continue
			}
			for _, spec := range decl.Specs {
				if spec, ok := spec.(*ast.ValueSpec); ok && decl.Tok == token.VAR {
					reset += c.reinitialise(spec)
				}
			}
		case *ast.FuncDecl:
			if decl.Recv == nil && decl.Name.Name == "init" {
				name := fmt.Sprint("kataInit", decl.Pos())
				fix(source.SpanOf(decl.Name), name)
				inits += name + "()\n"
			}
		}
		c.addSlots(c.root, decl)
	}
	fix(source.Empty(file.FileEnd), "\nfunc "+resetName(file)+"() {\n"+reset+inits+"}\n")
	for _, s := range source.All[*ast.LabeledStmt](file) {
		c.labels = append(c.labels, s.Label)
	}
}

// addTable puts a package variable's literal in a function, where it can have slots. It returns
// the statement that sets the variable afresh.
func (c *combiner) addTable(name string, table *ast.CompositeLit) string {
	call := fmt.Sprint("kataTable", table.Pos(), "()")
	c.root.add(&slot{Span: source.Empty(table.Pos()), fixed: call + "; func " + call + " " + c.typeText(c.TypeOf(table)) + " { return "})
	for _, element := range table.Elts {
		c.addSlots(c.root, element)
	}
	c.root.add(&slot{Span: source.Empty(table.End()), fixed: "}"})
	return name + " = " + call + "\n"
}

// reinitialise returns statements that give package variables their first values.
func (c *combiner) reinitialise(spec *ast.ValueSpec) (text string) {
	if spec.Values != nil {
		return c.text[spec.Pos():spec.Names[len(spec.Names)-1].End()] + " = " + c.text[spec.Values[0].Pos():spec.End()] + "\n"
	}
	for _, name := range spec.Names {
		if name.Name != "_" {
			text += "kataZero(&" + name.Name + ")\n"
		}
	}
	return text
}

// markUsed gives a use to a variable that has none, so that the source compiles. The
// slip may well be that another variable stands in its place.
func (c *combiner) markUsed(e types.Error) {
	name, ok := c.nodeAt(e.Pos).(*ast.Ident)
	if !ok || !isUnusedVariable(e) {
		return
	}
	var next func(s *slot) *slot // the first gap after the name
	next = func(s *slot) *slot {
		for _, inner := range s.inner {
			if inner.To < name.End() {
				continue
			}
			if strings.HasPrefix(inner.open, ";") {
				return inner
			}
			if found := next(inner); found != nil && c.inSight(name, found.From) {
				return found
			}
		}
		return nil
	}
	if gap := next(c.root); gap != nil {
		gap.after += "; _ = " + name.Name + ";"
	}
}

func (c *combiner) inSight(name *ast.Ident, at token.Pos) bool {
	object := c.Defs[name]
	_, found := c.Types.Scope().Innermost(at).LookupParent(name.Name, at)
	return found == object || object != nil && object.Parent().Contains(at) && c.text[at-1] != '{'
}
