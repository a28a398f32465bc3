package problem

import (
	"cmp"
	"errors"
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/lazy"
)

// A check is a function of cases.go that makes calls.
type check struct {
	name   string // such as "small graphs"
	decl   *ast.FuncDecl
	weight int
	demand string // what it takes to finish, if plain backtracking does not
	shown  bool   // students may see the call that they fail
}

var (
	checkName = lazy.Regexp(`^check($|[^a-z])`)
	wordStart = lazy.Regexp(`\p{Lu}\p{Ll}`)
	nameWord  = lazy.Regexp(`\p{Lu}\p{Ll}+|\p{Lu}+|\p{Ll}+|\d\p{Ll}\d+|\d[\d\p{Ll}]*`)
)

// readCases finds the checks and validators. A function that looks like one but is
// not must be some other function's helper, or it is a mistake.
func (p *Problem) readCases() error {
	used := map[types.Object]bool{}
	for _, object := range p.source.Uses {
		used[object] = true
	}
	var faults []error
	for _, decl := range funcs(p.cases()) {
		name, signature := decl.Name.Name, p.signature(decl)
		rest, isValid := strings.CutPrefix(name, "valid")
		switch f, lower := p.function(rest), strings.ToLower(name); {
		case decl.Recv != nil:
		case checkName().MatchString(name) && takesRand(signature):
			p.addCheck(decl)
		case isValid && f != nil && validates(signature, data(f, f.params), f.results):
			f.validator = decl
			f.judgesFlag = true
		case isValid && f != nil && f.flag() > 0 && validates(signature, data(f, f.params), f.results[:f.flag()]):
			f.validator = decl
		case used[p.source.Defs[decl.Name]]:
		case isValid && f != nil:
			faults = append(faults, p.faultAt(decl.Pos(), "a validator takes the arguments and then the results; write func %s(%s) error",
				name, strings.Join(typeNames(slices.Concat(data(f, f.params), f.results)), ", ")))
		case strings.HasPrefix(lower, "valid"):
			faults = append(faults, p.faultAt(decl.Pos(), "%s validates nothing; name it after the function, as in valid%s", name, p.functions[0].name))
		case strings.HasPrefix(lower, "check"), strings.HasPrefix(lower, "test"), takesRand(signature):
			faults = append(faults, p.faultAt(decl.Pos(), "%s never runs; a check is like func checkSmallCases(rng *rand.Rand), with rand from math/rand/v2", name))
		}
	}
	return errors.Join(faults...)
}

func (p *Problem) addCheck(decl *ast.FuncDecl) {
	words := nameWord().FindAllString(wordStart().ReplaceAllString(strings.TrimPrefix(decl.Name.Name, "check"), " $0"), -1)
	name := cmp.Or(strings.ToLower(strings.Join(words, " ")), "cases")
	if slices.ContainsFunc(p.checks, func(c check) bool { return c.name == name }) {
		name = decl.Name.Name
	}
	p.checks = append(p.checks, check{name: name, decl: decl, weight: 1, shown: !p.Private()})
}

func (p *Problem) requireChecks() error {
	if p.checks == nil {
		return p.Fault(course.CasesFile, 0, "it has no check; write one like func checkSmallCases(rng *rand.Rand), and call %s in it", p.functions[0].name)
	}
	return nil
}

func takesRand(s *types.Signature) bool {
	return s.TypeParams().Len() == 0 && s.Results().Len() == 0 && s.Params().Len() == 1 && s.Params().At(0).Type().String() == "*math/rand/v2.Rand"
}

func validates(s *types.Signature, params, results []operand) bool {
	same := func(v *types.Var, s operand) bool { return types.Identical(v.Type(), s.typ) }
	return !s.Variadic() && s.Results().Len() == 1 && isError(s.Results().At(0).Type()) &&
		slices.EqualFunc(slices.Collect(s.Params().Variables()), slices.Concat(params, results), same)
}
