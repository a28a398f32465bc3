package problem

import (
	"errors"
	"go/ast"
	"reflect"
	"slices"
	"strings"

	"eightqueens/tools/internal/run/wire"
)

// A function is one that the learner has to write.
type function struct {
	name            string
	decl            *ast.FuncDecl
	params, results []operand
	anyOrder        int           // how many levels of its lists may come in any order
	validator       *ast.FuncDecl // nil if the solution's answer is the only right one
	judgesFlag      bool          // the validator is given the flag too
}

// flag returns the index of a last result that says whether the others count, or -1.
func (f *function) flag() int {
	last := len(f.results) - 1
	if kind := f.results[last].value.Kind(); last > 0 && (kind == reflect.Bool || kind == reflect.Interface) {
		return last
	}
	return -1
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

func (p *Problem) readSignature(f *function) (err error) {
	signature := p.signature(f.decl)
	f.params, err = operands(signature.Params())
	if err == nil {
		f.results, err = operands(signature.Results())
	}
	switch at := f.decl.Pos(); {
	case signature.TypeParams().Len() > 0:
		return p.faultAt(at, "%s is generic; give it plain types", f.name)
	case signature.Variadic():
		return p.faultAt(at, "%s takes any number of arguments; let it take a slice", f.name)
	case err != nil:
		return p.faultAt(at, "%s: %v", f.name, err)
	case f.results == nil:
		return p.faultAt(at, "%s returns nothing, so there is no answer to check; let it return one", f.name)
	case slices.ContainsFunc(f.params, func(s operand) bool { return strings.Trim(s.name, "_") == "" }):
		return p.faultAt(at, "a parameter of %s has no name; give it one for the learner", f.name)
	}
	return nil
}
