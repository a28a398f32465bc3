package problem

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/types"
	"reflect"
	"slices"
	"strings"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/wire"
	"eightqueens/tools/judge"
)

// A function is one that the learner has to write.
type function struct {
	name       string
	decl       *ast.FuncDecl
	params     []operand
	results    []operand // all of its answer, in the order of a [wire.Case]
	inPlace    []int     // the parameters that it may change
	stops      bool      // its caller can tell it to stop
	directives []course.Directive
	anyOrder   int           // how many levels of its lists may come in any order
	validator  *ast.FuncDecl // nil if the solution's answer is the only right one
	judgesFlag bool          // the validator is given the flag too
}

// flag returns the index of a last result that says whether the others count, or -1.
func (f *function) flag() int {
	last := len(f.results) - 1
	if last < 1 || f.results[last-1].role == handed {
		return -1
	}
	if kind := f.results[last].value.Kind(); kind == reflect.Bool || kind == reflect.Interface {
		return last
	}
	return -1
}

// has reports whether a directive stands above f.
func (f *function) has(word string) bool {
	return slices.ContainsFunc(f.directives, func(d course.Directive) bool { return d.Word == word })
}

// data returns those of some values, one for each parameter, that are not the callback's.
func data[V any](f *function, values []V) (kept []V) {
	for i, v := range values {
		if f.params[i].role != callback {
			kept = append(kept, v)
		}
	}
	return kept
}

// asCase returns c as the judge takes it.
func (f *function) asCase(c wire.Case) judge.Case {
	return judge.Case{
		Func: c.Func, Args: decodeAll(f.params, c.Args), Steps: c.Steps, InPlace: f.inPlace,
		Spell: func(arg int, v reflect.Value) string { return literal(f.params[arg].typ, v) },
	}
}

// counts reports whether a flag is true, or a nil error.
func counts(flag reflect.Value) bool { return flag.IsZero() == (flag.Kind() == reflect.Interface) }

// call returns a case as a learner would write it.
func (f *function) call(c wire.Case) string { return f.name + "(" + literals(f.params, c.Args) + ")" }

func (p *Problem) function(name string) *function {
	if i := slices.IndexFunc(p.functions, func(f *function) bool { return f.name == name }); i >= 0 {
		return p.functions[i]
	}
	return nil
}

func (p *Problem) readFunctions() error {
	var faults []error
	for _, decl := range funcs(p.solution()) {
		if decl.Recv == nil && decl.Name.IsExported() {
			f := &function{name: decl.Name.Name, decl: decl}
			p.functions = append(p.functions, f)
			faults = append(faults, p.readSignature(f))
		}
	}
	if p.functions == nil {
		return p.Fault(p.File(), 0, "it has no exported function; give each that the learner writes a capital letter")
	}
	return errors.Join(faults...)
}

func (p *Problem) readSignature(f *function) error {
	signature := p.signature(f.decl)
	err := cmp.Or(f.readParams(signature.Params()), f.readResults(signature.Results()))
	switch at := f.decl.Pos(); {
	case signature.TypeParams().Len() > 0:
		return p.faultAt(at, "%s is generic; give it plain types", f.name)
	case signature.Variadic():
		return p.faultAt(at, "%s takes any number of arguments; let it take a slice", f.name)
	case err != nil:
		return p.faultAt(at, "%s: %v", f.name, err)
	case slices.ContainsFunc(f.params, func(s operand) bool { return strings.Trim(s.name, "_") == "" }):
		return p.faultAt(at, "a parameter of %s has no name; give it one for the learner", f.name)
	}
	return nil
}

func (f *function) readParams(params *types.Tuple) error {
	for v := range params.Variables() {
		if signature, ok := v.Type().Underlying().(*types.Signature); ok {
			f.params = append(f.params, operand{v.Name(), v.Type(), reflect.TypeFor[struct{}](), callback})
			if err := f.handsTo(signature); err != nil {
				return err
			}
			continue
		}
		s, err := newOperand(v.Name(), v.Type(), passed)
		if err != nil {
			return err
		}
		f.params = append(f.params, s)
	}
	return nil
}

func (f *function) readResults(results *types.Tuple) error {
	for v := range results.Variables() {
		if isSeq(v.Type()) && results.Len() > 1 {
			return errors.New("an iter.Seq has to be the only result")
		}
		if isSeq(v.Type()) {
			yield := v.Type().Underlying().(*types.Signature).Params().At(0)
			return f.handsTo(yield.Type().(*types.Signature))
		}
		s, err := newOperand(v.Name(), v.Type(), passed)
		if err != nil {
			return err
		}
		f.results = append(f.results, s)
	}
	return nil
}

func isSeq(t types.Type) bool { return strings.HasPrefix(t.String(), "iter.Seq[") }

// handsTo makes the list of all that a callback is given a part of f's answer.
func (f *function) handsTo(callback *types.Signature) error {
	results := callback.Results()
	f.stops = results.Len() == 1 && results.At(0).Type() == types.Typ[types.Bool]
	switch {
	case f.results != nil:
		return errors.New("it can hand its answers to one callback, or return an iter.Seq, but not more")
	case callback.Params().Len() != 1 || callback.Variadic() || results.Len() > 0 && !f.stops:
		return fmt.Errorf("a callback takes one answer, and returns nothing or whether to go on; put several values in a struct, and any other function in %s", course.GivenFile)
	}
	list, err := newOperand("", types.NewSlice(callback.Params().At(0).Type()), handed)
	f.results = append(f.results, list)
	return err
}
