package trace

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"eightqueens/tools/internal/run/recorder"
	"eightqueens/tools/internal/show/search"
	"eightqueens/tools/words"
)

// makeRows makes the tree one of choices: it says what sets each call apart, and adds the
// choices that were refused.
func (t *Trace) makeRows() {
	l := labeller{t, t.consulted(), t.altered(), t.varying()}
	for _, c := range t.Tree {
		c.Choice = cmp.Or(c.Choice, c.Label)
		l.labelChildren(c)
	}
	t.findRefusals()
	t.listRows()
}

func (t *Trace) listRows() {
	t.Rows = nil
	t.addRows(slices.DeleteFunc(slices.Clone(t.Tree), func(c *Call) bool { return c.Parent != nil }))
}

func (t *Trace) addRows(calls []*Call) {
	for i, c := range calls {
		c.Last = i == len(calls)-1
		t.Rows = append(t.Rows, c)
		t.addRows(slices.SortedStableFunc(slices.Values(slices.Concat(c.children, c.refusals)), func(a, b *Call) int { return a.Enter - b.Enter }))
	}
}

// A slot is a variable of one function.
type slot struct {
	function *function
	name     string
}

// varying returns the variables that are not the same on entry to every call of their function.
func (t *Trace) varying() map[slot]bool {
	varies := map[slot]bool{}
	first := map[slot]int{}
	for _, c := range t.Tree {
		for _, v := range c.entry {
			s := slot{c.function, v.Name}
			first[s] = cmp.Or(first[s], v.hash)
			varies[s] = varies[s] || first[s] != v.hash || v.hash == recorder.Unknown
		}
	}
	return varies
}

type labeller struct {
	*Trace
	consulted map[string]bool
	altered   map[string]bool
	varies    map[slot]bool
}

// labelChildren labels each call that parent makes with the choice that led to it. What an
// earlier child left behind also differs from the parent, but was not chosen for this one.
func (l labeller) labelChildren(parent *Call) {
	var previous *Call
	var chosen []change
	for _, c := range parent.children {
		if !c.recursive || c.entry == nil || parent.entry == nil {
			continue
		}
		changes := l.differences(parent, c)
		if previous != nil && previous.function == c.function && previous.exit != nil {
			since := changesBetween(previous.exit, c.entry)
			changes = slices.DeleteFunc(changes, func(ch change) bool { return !slices.Contains(chosen, ch) && !slices.ContainsFunc(since, ch.overlaps) })
		}
		c.Choice = c.name + "(" + listChoices(changes) + ")"
		previous = c
		chosen = changes
	}
}

// differences returns what c has otherwise than its parent had, its parameters first.
func (l labeller) differences(parent, c *Call) (changes []change) {
	for _, v := range c.entry {
		name := search.LastName(v.Name)
		was := find(parent.entry, v.Name)
		given := slices.Contains(c.params, v.Name)
		gathers := !l.consulted[name] || l.usage.Memos[name] || !given && l.usage.IsResult(name)
		switch {
		case !l.varies[slot{c.function, v.Name}], gathers && l.altered[v.Name], !isKept(v.Value):
		case was == nil && !given && !parent.recursive: // it is how the search starts
		case parent.function != c.function && given && v.Value.mark == 0:
			changes = append(changes, change{v.Name, nil, v.Value})
		case was == v.Value && v.hash != recorder.Unknown && parent.alters(v): // in a part that is not kept
			changes = append(changes, change{v.Name, nil, v.Value})
		default:
			changes = append(changes, briefest(v.Name, was, v.Value)...)
		}
	}
	return putFirst(changes, func(ch change) bool { return slices.Contains(c.params, ch.path) })
}

// putFirst returns the wanted elements of a list, and then the others.
func putFirst[E any](list []E, wanted func(E) bool) []E {
	first := slices.DeleteFunc(slices.Clone(list), func(e E) bool { return !wanted(e) })
	return append(first, slices.DeleteFunc(slices.Clone(list), wanted)...)
}

// briefest returns the parts in which a value has changed, or else one that holds them, if that is shorter.
func briefest(path string, was, now *Value) []change {
	parts := compare(nil, path, was, now)
	if slices.ContainsFunc(parts, func(part change) bool { return strings.Count(part.path, ".") > farthestField }) {
		return []change{{path, nil, omitted}}
	}
	if len(parts) <= 2 {
		return parts
	}
	if len(now.String()) <= longChoice {
		return []change{{path, was, now}}
	}
	if now.mark != recorder.List {
		return parts
	}
	parts = nil
	for i := range now.parts { // it has as many as before, or it would be one change
		parts = append(parts, briefest(fmt.Sprintf("%s[%d]", path, i), was.parts[i], now.parts[i])...)
	}
	return parts
}

func changesBetween(before, after []Variable) (changes []change) {
	for _, v := range after {
		changes = compare(changes, v.Name, find(before, v.Name), v.Value)
	}
	return changes
}

// overlaps reports whether one change is to the same thing as another, or to a part of it.
func (c change) overlaps(other change) bool {
	within := func(part, whole string) bool {
		rest, ok := strings.CutPrefix(part, whole)
		return ok && (rest == "" || rest[0] == '[' || rest[0] == '.')
	}
	return within(c.path, other.path) || within(other.path, c.path)
}

// How much a row shows.
const (
	longChoice    = 40 // characters of a value
	mostChoices   = 6
	farthestField = 3 // to follow more links, as in a linked list, says nothing to a reader
)

var omitted = &Value{text: recorder.Omitted}

func listChoices(changes []change) string {
	var texts []string
	for _, c := range changes {
		if c.now == nil {
			texts = append(texts, c.path+" deleted")
		} else {
			texts = append(texts, c.path+"="+clipMiddle(c.now.String()))
		}
	}
	return shortList(texts)
}

// clipMiddle keeps both ends of a value, since a search adds to one or takes from the other.
func clipMiddle(text string) string {
	runes := []rune(text)
	if len(runes) <= longChoice {
		return text
	}
	return string(runes[:longChoice/2]) + "…" + string(runes[len(runes)-longChoice/2:])
}

func shortList(texts []string) string {
	if more := len(texts) - mostChoices; more > 1 {
		texts = append(texts[:mostChoices:mostChoices], fmt.Sprintf("and %d more", more))
	}
	return strings.Join(texts, ", ")
}

// findRefusals gives each cut a row, or else a place beside the call that it ends. Cuts by one
// condition with no call between them share a row.
func (t *Trace) findRefusals() {
	choices := map[*Call][]string{}
	open := map[*Call]*Call{} // the latest refusal of each call, until it goes deeper
	for i := range t.Steps {
		step := &t.Steps[i]
		if step.Kind == Enter || step.Kind == Answer {
			delete(open, step.Call.Parent)
		}
		if step.cut == nil {
			continue
		}
		parent := step.Call.Row
		if step.cut.Ends && parent == step.Call && parent.deeper() == nil {
			if parent.exits > 1 || parent.resultTypes == nil { // or else its result says as much
				parent.cutBy = "ends at " + t.cite(*step)
			}
			continue
		}
		row := open[parent]
		if row == nil || t.Steps[row.Enter].cut != step.cut {
			row = t.refuse(parent, i)
			open[parent] = row
		}
		row.Leave = i
		step.refusal = row
		choices[row] = append(choices[row], step.choice())
	}
	for row := range choices {
		row.Choice = strings.TrimSpace("✗ " + joinChoices(choices[row]))
		row.Label = row.Choice
	}
}

// refuse adds a row for the cut in a step.
func (t *Trace) refuse(parent *Call, i int) *Call {
	step := t.Steps[i]
	row := &Call{
		Refused: true, Caller: parent, Parent: parent, Depth: parent.Depth + 1, Level: parent.Level, Enter: i,
		function: &function{given: true},
		cutBy:    fmt.Sprintf("refused by %s: %s is %t", t.cite(step), words.Clip(step.code, 60), step.held),
	}
	row.Row = row
	parent.refusals = append(parent.refusals, row)
	return row
}

// cite names the line of a step, and its file if there are several.
func (t *Trace) cite(step Step) string {
	if len(t.Sources) > 1 {
		return fmt.Sprintf("line %d of %s", step.Line, words.Plain(path.Base(step.File)))
	}
	return fmt.Sprint("line ", step.Line)
}

// choice says which turn of its loops a step that cuts is in.
func (s Step) choice() string {
	if s.cut.Later {
		return "the later choices"
	}
	var texts []string
	for _, v := range s.Variables {
		if variable, _, _ := strings.Cut(v.Name, "."); slices.Contains(s.cut.Choice, variable) {
			texts = append(texts, v.Name+"="+clipMiddle(v.Value.String()))
		}
	}
	return strings.Join(texts, " ")
}

func joinChoices(choices []string) string {
	if choices[0] == "" && len(choices) > 1 {
		return words.Count(len(choices), "choice")
	}
	return shortList(choices)
}

// dropRefusals takes out all that cites the source.
func (t *Trace) dropRefusals() {
	for _, c := range t.Tree {
		c.refusals = nil
		c.cutBy = ""
	}
	for i := range t.Steps {
		t.Steps[i].refusal = nil
	}
	t.listRows()
}
