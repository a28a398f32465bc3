package trace

import (
	"encoding/binary"
	"fmt"
	"go/types"
	"math"
	"slices"
	"strings"

	"eightqueens/tools/internal/run/recorder"
	"eightqueens/tools/words"
)

// A reader turns the recorder's events into steps and calls.
type reader struct {
	*Trace
	data    []byte
	entries []string
	values  values
	open    map[int]*Call // by number
	parsed  map[typedEntry]*Value
	members map[memberKey]member

	total    total
	returned bool
	top      *Call // the latest that kata made itself
	answers  int
	crash    *Step // where a panic began, unless the code went on after it
}

type total struct {
	steps  int
	answer string
}

func (t *Trace) read(events []byte) *reader {
	r := &reader{Trace: t, data: events, values: values{}, open: map[int]*Call{}, parsed: map[typedEntry]*Value{}, members: map[memberKey]member{}}
	for len(r.data) > 0 {
		switch r.number() {
		case recorder.Define:
			n := min(r.number(), len(r.data))
			r.entries = append(r.entries, string(r.data[:n]))
			r.data = r.data[n:]
		case recorder.Call:
			r.call()
		case recorder.Line:
			r.line()
		case recorder.Return:
			r.leave()
		case recorder.Gap:
			r.gap()
		case recorder.Total:
			r.total = total{r.number(), at(r.entries, r.number())}
		}
	}
	return r
}

func (r *reader) number() int {
	n, width := binary.Uvarint(r.data)
	if width <= 0 {
		width = len(r.data)
	}
	r.data = r.data[width:]
	return int(n & math.MaxInt)
}

func (r *reader) numbers() []int {
	list := make([]int, min(r.number(), len(r.data)))
	for i := range list {
		list[i] = r.number()
	}
	return list
}

// at returns the zero value for an index that is out of range: the code under trace
// can call the recorder too.
func at[E any](list []E, i int) (e E) {
	if i < len(list) {
		return list[i]
	}
	return e
}

// A typedEntry is an entry of the recorder's table, as a value of some type.
type typedEntry struct {
	entry int
	typ   types.Type
}

func (r *reader) value(entry int, t types.Type) *Value {
	key := typedEntry{entry, t}
	if r.parsed[key] == nil {
		r.parsed[key] = r.values.parse(withLetters(at(r.entries, entry), t))
	}
	return r.parsed[key]
}

// variables reads those of a step, of which the source declares the given ones.
func (r *reader) variables(locals []types.Object) []Variable {
	return r.decode(locals, r.numbers(), nil)
}

// hashedVariables reads those of a call or a return, and the hash of their references.
func (r *reader) hashedVariables(locals []types.Object) (variables []Variable, references int) {
	numbers := r.numbers()
	hashes := r.numbers()
	return r.decode(locals, numbers, hashes), at(hashes, len(numbers)/3)
}

func (r *reader) decode(locals []types.Object, numbers, hashes []int) []Variable {
	variables := make([]Variable, 0, len(numbers)/3)
	for i := range len(numbers) / 3 {
		root := numbers[3*i]
		field := at(r.entries, numbers[3*i+1])
		entry := numbers[3*i+2]
		if declared := r.declared(locals, root); declared != nil {
			m := r.member(declared, field)
			variables = append(variables, Variable{m.name, r.value(entry, m.typ), root, field, at(hashes, i)})
		}
	}
	return variables
}

// declared returns the variable with a number, or nil if it is the package's and a local hides it.
func (r *reader) declared(locals []types.Object, root int) types.Object {
	if root < len(locals) {
		return locals[root]
	}
	global := at(r.globals, root-len(locals))
	if global == nil || slices.ContainsFunc(locals, func(v types.Object) bool { return v.Name() == global.Name() }) {
		return nil
	}
	return global
}

// A member is a variable, or a field of one.
type member struct {
	name string
	typ  types.Type
}

type memberKey struct {
	variable types.Object
	field    string
}

func (r *reader) member(variable types.Object, field string) member {
	if field == "" {
		return member{variable.Name(), variable.Type()}
	}
	key := memberKey{variable, field}
	m, known := r.members[key]
	if !known {
		m.name = variable.Name() + "." + field
		if found, _, _ := types.LookupFieldOrMethod(variable.Type(), true, variable.Pkg(), field); found != nil {
			m.typ = found.Type()
		}
		r.members[key] = m
	}
	return m
}

// add adds a step of c's, unless that is kata's own.
func (r *reader) add(c *Call, step Step) {
	r.crash = nil
	if !c.given || step.Kind == Answer {
		step.Call = c
		c.latest = len(r.Steps)
		r.Steps = append(r.Steps, step)
	}
}

func (r *reader) call() {
	c := &Call{Enter: len(r.Steps), Leave: math.MaxInt32, latest: -1}
	c.number = r.number()
	c.function = at(r.functions, r.number())
	c.Caller = r.open[r.number()]
	from := at(r.sites, r.number())
	origin := r.number()
	if c.function == nil {
		r.data = nil
		return
	}
	c.FromFile = from.file
	c.From = from.line
	c.spawned = origin == recorder.Spawned
	c.entry, c.references = r.hashedVariables(c.variables)
	r.open[c.number] = c
	if c.harness {
		return
	}
	if c.Caller != nil && c.Caller.harness {
		c.Caller, r.top = nil, c
	}
	r.calls = append(r.calls, c)
	c.Label = label(c)
	switch {
	case origin == recorder.Unseen:
		c.Label = c.name + "(…)"
		c.entry = nil
	case c.given && c.Caller != nil && c.Caller.latest >= 0:
		r.answers++
		before := r.Steps[c.Caller.latest]
		r.add(c, Step{Kind: Answer, File: from.file, Line: from.line, Variables: before.Variables, Before: -1})
	default:
		r.add(c, Step{Kind: Enter, File: c.file, Line: c.line, Variables: c.entry, Before: -1})
	}
}

// label writes a call with its arguments. One that is long goes by its name alone.
func label(c *Call) string {
	const long = 40
	var args []string
	for _, name := range c.params {
		switch v := find(c.entry, name); {
		case v != nil && c.given:
			args = append(args, words.Clip(v.String(), 2*long))
		case v != nil && len(v.String()) <= long:
			args = append(args, name+"="+v.String())
		default:
			args = append(args, name)
		}
	}
	return c.name + "(" + strings.Join(args, ", ") + ")"
}

func (r *reader) line() {
	c := r.open[r.number()]
	site := at(r.sites, r.number())
	held := r.number() == 1
	touches := r.numbers()
	step := Step{Kind: Run, File: site.file, Line: site.line, Variables: r.variables(site.variables), code: site.code, held: held}
	if site.test {
		step.Kind = Test
	}
	if site.cut != nil && site.cut.When == held {
		step.cut = site.cut
	}
	for ; len(touches) >= 2; touches = touches[2:] {
		step.touch(at(r.indexes, touches[0]), touches[1])
	}
	if c != nil {
		step.Before = c.latest
		r.add(c, step)
	}
}

// touch adds an index to the element that it belongs to.
func (s *Step) touch(in *index, value int) {
	if in == nil {
		return
	}
	for i, t := range slices.Backward(s.Touched) {
		if in.level > 0 && t.Name == in.name && len(t.Path) == in.level {
			s.Touched[i] = Touch{in.name, append(t.Path, value), in}
			return
		}
	}
	if in.level == 0 {
		s.Touched = append(s.Touched, Touch{in.name, []int{value}, in})
	}
}

func (r *reader) leave() {
	c := r.open[r.number()]
	site := at(r.sites, r.number())
	panicked := r.number() == 1
	recorded := r.number() == 1
	if c == nil {
		r.data = nil
		return
	}
	delete(r.open, c.number)
	for i, entry := range r.numbers() {
		c.results = append(c.results, r.value(entry, at(c.resultTypes, i)))
	}
	exit, _ := r.hashedVariables(c.variables)
	step := Step{Kind: Leave, Call: c, File: c.file, Line: max(site.line, c.line), Variables: exit, Before: -1}
	c.Leave = len(r.Steps)
	switch {
	case panicked:
		c.Result = " panicked"
		c.results = nil
		if r.crash == nil && c.latest >= 0 && !c.given {
			step.Variables = r.Steps[c.latest].Variables
			r.crash = &step
		}
		return
	case c.harness:
		r.returned = true
	case c.results != nil && !c.given:
		c.Result = " = " + list(c.results, 60)
	}
	if c.entry != nil {
		c.exit = exit
		step.Before = c.Enter
	}
	if recorded {
		r.add(c, step)
	}
}

func (r *reader) gap() {
	r.Cut = r.number()
	r.answers = math.MinInt32 // they can no longer be counted
	text := words.Number(r.Cut) + " steps are left out here"
	c := &Call{Label: "… " + text, function: &function{given: true}, Enter: len(r.Steps), Leave: len(r.Steps)}
	if n := len(r.Steps); n > 0 {
		c.Caller = r.Steps[n-1].Call
	}
	r.calls = append(r.calls, c)
	r.Steps = append(r.Steps, Step{Kind: Gap, Call: c, Before: -1, text: fmt.Sprintf("%s, as a replay has room for %s.", text, words.Number(MaxSteps))})
}
