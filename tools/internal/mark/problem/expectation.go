package problem

import (
	"context"
	"fmt"
	"go/format"
	"reflect"
	"slices"
	"strings"

	"eightqueens/tools/internal/lazy"
)

// taken matches the names that a function of the visible test needs for itself.
var taken = lazy.Regexp(`^(t|call|before|err|errors|fmt|reflect|slices|snap|(got|want)\d*)$`)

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
	var params, args, verbs, got []string
	for _, s := range f.params {
		name := taken().ReplaceAllString(s.name, "${0}Arg")
		params = append(params, name+" "+typeName(s.typ))
		args = append(args, name)
		verbs = append(verbs, s.verb())
	}
	for i := range f.results {
		got = append(got, f.numbered("got", i))
	}
	for _, i := range f.expected() {
		params = append(params, f.numbered("want", i)+" "+typeName(f.results[i].typ))
	}
	var b strings.Builder
	fmt.Fprintf(&b, `
func expect%s(t *testing.T, %s) {
	t.Helper()
	call := func() string { return fmt.Sprintf("%[1]s(%[3]s)", %[4]s) }
	before := call()
	%[5]s := %[1]s(%[4]s)
	if call() != before {
		t.Fatalf("%%s changed its input", before)
	}
`, f.name, strings.Join(params, ", "), strings.Join(verbs, ", "), strings.Join(args, ", "), strings.Join(got, ", "))
	for _, i := range slices.Backward(f.expected()) {
		fmt.Fprintf(&b, "if %s {\nt.Fatalf(\"%%s returned %s, want %[2]s\", before, %s, %s)\n}\n", p.unequal(f, i, args), f.results[i].verb(), got[i], f.numbered("want", i))
		if i == f.flag() {
			none := "%s != nil"
			if f.results[i].value.Kind() == reflect.Bool {
				none = "!%s"
			}
			fmt.Fprintf(&b, "if "+none+" {\nreturn\n}\n", got[i])
			got = got[:i]
		}
	}
	if f.validator != nil {
		fmt.Fprintf(&b, "if err := %s(%s); err != nil {\nt.Fatalf(\"%%s returned %s, but %%v\", before, %s, err)\n}\n",
			f.validator.Name, strings.Join(slices.Concat(args, got), ", "), strings.Repeat(", %v", len(got))[2:], strings.Join(got, ", "))
	}
	return b.String() + "}\n"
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
	if holds(f.results[i].value, reflect.Float64) {
		return fmt.Sprintf("snap := snapTo(%s, %s); asText(snap(reflect.ValueOf(%s)), %d) != asText(snap(reflect.ValueOf(%[1]s)), %[4]d)",
			want, strings.Join(args, ", "), got, f.anyOrder)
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
