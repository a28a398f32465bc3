package mend

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"regexp"
	"slices"
	"strings"

	"eightqueens/tools/build"
	"eightqueens/tools/instrument"
	"eightqueens/tools/internal/typed"
	"eightqueens/tools/submission"
)

// To build each edit by itself would take a tenth of a second. So they are woven
// into one program, in which a table says which text each slot runs:
//
//	if kataChoice[7] == 0 { row++ } else { if kataChoice[7] == 1 { row-- }; ... }
//
// Any two edits in different slots can then be tried together, with no new build.

const seam = build.Seam

// A thread is an edit, woven in.
type thread struct {
	edit
	slots []*slot
	texts []int // which text of each slot, from 1
}

func (t thread) choices() (choices [][2]int) {
	for i, s := range t.slots {
		choices = append(choices, [2]int{s.number, t.texts[i]})
	}
	return choices
}

// crosses reports whether one of the two would hide the other.
func (t thread) crosses(other thread) bool {
	return slices.ContainsFunc(t.slots, func(a *slot) bool {
		return slices.ContainsFunc(other.slots, func(b *slot) bool { return a.within(b) || b.within(a) })
	})
}

// A loom weaves edits into a draft.
type loom struct {
	*editor
	root    *slot
	used    []*slot
	threads []thread
	loose   []edit // those that fit in no slot
	labels  []*ast.Ident
	misfits map[filling]bool // whether each is of no use

	out     strings.Builder
	regions []region // of out, the inner ones first
}

// A filling is a text for a slot.
type filling struct {
	slot *slot
	text string
}

// A region is where a slot or, if there is one, a text of it was written.
type region struct {
	span
	filling
	whole bool
}

func newLoom(ed *editor) *loom {
	l := &loom{editor: ed, root: &slot{span: span{0, token.Pos(len(ed.text))}}, misfits: map[filling]bool{}}
	for _, file := range ed.Files {
		l.frame(file)
	}
	for _, e := range ed.Errors {
		l.use(e)
	}
	return l
}

// weave returns source that compiles, and holds as many of the edits as do.
func (l *loom) weave(edits []edit) ([]submission.File, bool) {
	for range 6 {
		l.thread(edits)
		l.out.Reset()
		l.regions = nil
		l.source(l.root)
		files := append(draft{names: l.names, text: l.out.String()}.files(), l.table())
		p, err := typed.Check(files)
		if err != nil {
			return nil, false
		}
		if len(p.Errors) == 0 {
			return append(files, l.hook()), true
		}
		for _, e := range p.Errors {
			l.blame(e.Pos)
		}
	}
	return nil, false
}

// blame takes out the text, or else the slot, that holds an error.
func (l *loom) blame(at token.Pos) {
	if i := slices.IndexFunc(l.regions, func(r region) bool { return r.from <= at && at < r.to }); i >= 0 {
		if r := l.regions[i]; r.whole {
			r.slot.broken = true
		} else {
			l.misfits[r.filling] = true
		}
	}
}

// thread gives each edit its slots.
func (l *loom) thread(edits []edit) {
	for _, s := range l.used {
		s.texts = nil
	}
	l.used, l.threads, l.loose = nil, nil, nil
	seen := map[string]bool{}
	for _, e := range edits {
		parts := l.fit(e)
		if parts == nil {
			l.loose = append(l.loose, e)
		}
		if parts == nil || slices.ContainsFunc(parts, l.useless) {
			continue
		}
		t := thread{edit: e}
		for _, m := range parts {
			if m.slot.texts == nil {
				m.slot.number, l.used = len(l.used), append(l.used, m.slot)
			}
			if !slices.Contains(m.slot.texts, m.text) {
				m.slot.texts = append(m.slot.texts, m.text)
			}
			t.slots, t.texts = append(t.slots, m.slot), append(t.texts, slices.Index(m.slot.texts, m.text)+1)
		}
		if key := fmt.Sprint(t.choices()); !seen[key] {
			seen[key], l.threads = true, append(l.threads, t)
		}
	}
}

// useless reports whether a text changes nothing, or cannot compile.
func (l *loom) useless(m filling) bool {
	if _, known := l.misfits[m]; !known {
		_, err := parser.ParseFile(token.NewFileSet(), "", "package p; func _() {"+m.slot.lead+m.text+"\n}", parser.SkipObjectResolution)
		l.misfits[m] = err != nil || m.text == l.text[m.slot.from:m.slot.to]
	}
	return l.misfits[m]
}

// fit returns the slots for an edit and their new texts, or nil.
func (l *loom) fit(e edit) (parts []filling) {
	groups := [][]patch{slices.Clone(e.patches)}
	if !e.wide {
		groups = slices.Collect(slices.Chunk(groups[0], 1))
	}
	for _, patches := range groups {
		whole := patches[0].span
		for i, p := range patches {
			if whole = (span{min(whole.from, p.from), max(whole.to, p.to)}); p.from == p.to {
				patches[i].text += ";"
			}
		}
		s := l.root.find(whole, e.wide)
		if s == nil {
			return nil
		}
		parts = append(parts, filling{s, l.spliced(s.span, patches)})
	}
	return parts
}

// source writes the learner's own text of s, with the slots in it.
func (l *loom) source(s *slot) {
	at := s.from
	for _, inner := range s.inner {
		l.out.WriteString(l.text[at:inner.from])
		switch at = inner.to; {
		case inner.fixed != "":
			l.out.WriteString(inner.fixed)
		case inner.texts == nil:
			l.source(inner)
		default:
			l.choice(inner)
		}
		l.out.WriteString(inner.after)
	}
	l.out.WriteString(l.text[at:s.to])
}

func (l *loom) choice(s *slot) {
	here := func() token.Pos { return token.Pos(l.out.Len()) }
	start := here()
	fmt.Fprintf(&l.out, "%s if kataChoice[%d] == 0 {%s%s", s.open, s.number, seam, s.lead)
	l.source(s)
	l.out.WriteString("\n} else {" + seam)
	for i, text := range s.texts {
		from := here()
		fmt.Fprintf(&l.out, "if kataChoice[%d] == %d {%s%s%s\n}\n", s.number, i+1, seam, s.lead, l.relabel(text, s, i))
		l.regions = append(l.regions, region{span: span{from, here()}, filling: filling{s, text}})
	}
	l.out.WriteString("}" + s.close)
	l.regions = append(l.regions, region{span{start, here()}, filling{slot: s}, true})
}

// relabel gives a copy of a slot's text labels of its own.
func (l *loom) relabel(text string, s *slot, n int) string {
	for _, label := range l.labels {
		if s.holds(spanOf(label)) {
			name := regexp.MustCompile(`\b(?:(break|continue|goto) +` + label.Name + `\b|` + label.Name + `(:[^=]))`)
			text = name.ReplaceAllString(text, fmt.Sprintf("$1 kata%d_%d%s$2", s.number, n, label.Name))
		}
	}
	return text
}

func (l *loom) table() submission.File {
	return submission.File{Name: ".table.go", Data: fmt.Appendf(nil, `package %s
var kataChoice [%d]int32
func kataZero[T any](variable *T) { *variable = *new(T) }
`, l.Types.Name(), len(l.used))}
}

// hook lets the driver fill in the table.
func (l *loom) hook() submission.File {
	resets := ""
	for _, file := range l.Files {
		resets += resetName(file) + "();"
	}
	return submission.File{Name: ".hook.go", Data: fmt.Appendf(nil, `package %s
import kataDriver %q
func init() {
	kataDriver.Choose = func(choices [][2]int) {
		kataZero(&kataChoice)
		for _, c := range choices { kataChoice[c[0]] = int32(c[1]) }
		%s
	}
}`, l.Types.Name(), instrument.Driver, resets)}
}

func resetName(file *ast.File) string { return fmt.Sprint("kataReset", file.FileStart) }
