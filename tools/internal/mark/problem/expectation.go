package problem

import (
	"context"
	"fmt"
	"go/format"
	"go/types"
	"reflect"
	"slices"
	"strings"

	"eightqueens/tools/internal/lazy"
)

// taken matches the names that a function of the visible test needs for itself.
var taken = lazy.Regexp(`^(t|call|before|err|errors|fmt|reflect|slices|snap|answer|seq|(got|want)\d*)$`)

// expected returns the indexes of the results that are compared with the solution's,
// the flag last.
func (f *function) expected() (indexes []int) {
	for i := range f.results {
		if f.validator == nil || i == f.flag() && !f.judgesFlag {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// expectation returns the function of the visible test that puts a case to f. It
// weighs an answer as [Problem.weigh] does.
func (p *Problem) expectation(f *function) string {
	var params, args, got, shown, verbs []string
	for _, s := range data(f, f.params) {
		params = append(params, s.variable()+" "+typeName(s.typ))
		args = append(args, s.variable())
	}
	for _, i := range f.expected() {
		params = append(params, f.numbered("want", i)+" "+typeName(f.results[i].typ))
	}
	for i, s := range f.results {
		got = append(got, f.numbered("got", i))
		shown = append(shown, s.shown(got[i]))
		verbs = append(verbs, "%v")
	}
	var b strings.Builder
	fmt.Fprintf(&b, "\nfunc expect%s(t *testing.T, %s) {\nt.Helper()\n%s", f.name, strings.Join(params, ", "), p.calling(f))
	for _, i := range slices.Backward(f.expected()) {
		s := f.results[i]
		fmt.Fprintf(&b, "if %s {\nt.Fatalf(\"%%s %s %s, want %[3]s\", before, %s, %s)\n}\n",
			p.unequal(f, i, args), s.way(), s.verb(), shown[i], s.shown(f.numbered("want", i)))
		if i == f.flag() {
			none := "%s != nil"
			if s.value.Kind() == reflect.Bool {
				none = "!%s"
			}
			fmt.Fprintf(&b, "if "+none+" {\nreturn\n}\n", got[i])
			got = got[:i]
		}
	}
	if f.validator != nil {
		fmt.Fprintf(&b, "if err := %s(%s); err != nil {\nt.Fatalf(\"%%s %s, but %%v\", before, %s, err)\n}\n",
			f.validator.Name, strings.Join(slices.Concat(args, got), ", "), f.phrase(verbs[:len(got)]), strings.Join(shown[:len(got)], ", "))
	}
	return b.String() + "}\n"
}

// calling returns the statements that call f, and leave its answer in got, got2 and so on.
// It works on copies of what it may change, so that a validator has the originals.
func (p *Problem) calling(f *function) string {
	var verbs, shown, args, returned []string
	var prepare, collector string
	for i, s := range f.results {
		got := f.numbered("got", i)
		switch s.role {
		case passed:
			returned = append(returned, got)
		case afterwards:
			prepare += fmt.Sprintf("%s := deepCopy(%s)\n", got, s.variable())
		case handed:
			prepare += fmt.Sprintf("var %s %s\n", got, typeName(s.typ))
			collector = f.collector(got, s)
		}
	}
	for i, s := range f.params {
		if s.role == callback {
			verbs = append(verbs, literal(s.typ, reflect.Zero(s.value)))
			args = append(args, collector)
			continue
		}
		verbs = append(verbs, s.verb())
		shown = append(shown, s.shown(s.variable()))
		args = append(args, s.variable())
		if n := slices.Index(f.inPlace, i); n >= 0 {
			args[i] = f.numbered("got", n)
		}
	}
	call := f.name + "(" + strings.Join(args, ", ") + ")"
	if returned != nil {
		call = strings.Join(returned, ", ") + " := " + call
	} else if p.signature(f.decl).Results().Len() > 0 {
		call = fmt.Sprintf("if seq := %s; seq != nil {\nseq(%s)\n}", call, collector)
	}
	return fmt.Sprintf(`call := func() string { return fmt.Sprintf("%s(%s)", %s) }
	before := call()
	%s%s
	if call() != before {
		t.Fatalf("%%s changed its input", before)
	}
`, f.name, strings.Join(verbs, ", "), strings.Join(shown, ", "), prepare, call)
}

// collector returns a callback that adds a copy of each answer to the variable of a list.
func (f *function) collector(variable string, list operand) string {
	answer := typeName(list.typ.(*types.Slice).Elem())
	add := fmt.Sprintf("%s = append(%[1]s, deepCopy(answer))", variable)
	if f.stops {
		return fmt.Sprintf("func(answer %s) bool {\n%s\nreturn true\n}", answer, add)
	}
	return fmt.Sprintf("func(answer %s) { %s }", answer, add)
}

// variable returns the name that a parameter has in the visible test.
func (s operand) variable() string { return taken().ReplaceAllString(s.name, "${0}Arg") }

// shown returns an expression that fmt prints well, given one of the operand's type.
func (s operand) shown(value string) string {
	if holdsLinks(s.value) {
		return "linkedText(reflect.ValueOf(" + value + "), 0)"
	}
	return value
}

// numbered returns the name of a variable for result i.
func (f *function) numbered(name string, i int) string {
	if i == 0 {
		return name
	}
	return fmt.Sprint(name, i+1)
}

// unequal returns the condition under which result i is not the one wanted.
func (p *Problem) unequal(f *function, i int, args []string) string {
	got, want := f.numbered("got", i), f.numbered("want", i)
	asText := "asText"
	if holdsLinks(f.results[i].value) {
		asText = "linkedText"
	}
	if holds(f.results[i].value, reflect.Float64) {
		return fmt.Sprintf("snap := snapTo(%s, %s); %[5]s(snap(reflect.ValueOf(%[3]s)), %d) != %s(snap(reflect.ValueOf(%[1]s)), %[4]d)",
			want, strings.Join(args, ", "), got, f.anyOrder, asText)
	}
	if holdsLinks(f.results[i].value) {
		return fmt.Sprintf("linkedText(reflect.ValueOf(%s), %d) != linkedText(reflect.ValueOf(%s), %[2]d)", got, f.anyOrder, want)
	}
	switch f.results[i].value.Kind() {
	case reflect.Interface:
		text := fmt.Sprintf("(%s == nil) != (%s == nil)", got, want)
		for _, name := range p.errors() {
			text += fmt.Sprintf(" || errors.Is(%s, %s) && !errors.Is(%s, %[2]s)", want, name, got)
		}
		return text
	case reflect.Slice, reflect.Array, reflect.Map, reflect.Struct:
		return fmt.Sprintf("asText(reflect.ValueOf(%s), %d) != asText(reflect.ValueOf(%s), %[2]d)", got, f.anyOrder, want)
	}
	return got + " != " + want
}

// verb returns the one of fmt that shows the operand's values best.
func (s operand) verb() string {
	if name := strings.TrimLeft(typeName(s.typ), "[]"); name == "string" || name == "rune" || name == "byte" {
		return "%q"
	}
	return "%v"
}

// Kept returns a call of the checks as a line like those of the visible test. It also
// returns the function that is called, and the helpers that the visible test has for it.
func (p *Problem) Kept(ctx context.Context, seed uint64, call string) (function, line, helpers string, err error) {
	lists, err := p.casesFor(ctx, seed)
	for _, c := range slices.Concat(lists...) {
		if f := p.function(c.Func); f.call(c) == call && !p.hides(f) {
			tidy, err := format.Source([]byte(withHelpers(p.expectation(f) + p.excerpt(f).code())))
			return f.name, p.expect(c), string(tidy), err
		}
	}
	if err == nil {
		err = fmt.Errorf("only the solution can tell whether an answer to %s is right, so no test of yours can", clip(call, oneGlance))
	}
	return "", "", "", err
}
