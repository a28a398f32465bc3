// Package profile makes one call of any code, and says what came of it: [Run] gives its
// results, and [Measure] where its search spends itself.
//
// A profile keeps counters and no trace, so its counts are of the whole run however long that is.
package profile

import (
	"cmp"
	"context"
	"go/ast"
	"go/types"
	"slices"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/run/counter"
	"eightqueens/tools/internal/run/instrument"
	"eightqueens/tools/internal/show/search"
	"eightqueens/tools/internal/show/target"
	"eightqueens/tools/words"
)

// version is that of the JSON form of a Profile. Fields may be added under it.
const version = 1

// A Profile is the counts of one call. Its text has been through words.Plain.
type Profile struct {
	Version  int    `json:"version"`
	Target   string `json:"target"` // as it was named
	Call     string `json:"call"`
	Finished bool   `json:"finished"`
	Ending   string `json:"ending"` // worded to follow the call

	Steps    int      `json:"steps"`
	Calls    int      `json:"calls"`
	Repeats  int      `json:"repeats"`
	Compared int      `json:"compared"` // the calls among which those were looked for
	Levels   []int    `json:"levels"`
	Cuts     []Cut    `json:"cuts"`
	Loops    []Loop   `json:"loops"`
	Inexact  []string `json:"inexact,omitempty"` // the keys whose counts are not exact for the whole run

	Progress []Progress `json:"progress,omitempty"` // on the first levels, if it was stopped

	Vs      *Profile `json:"vs,omitempty"`
	Answers Answers  `json:"answers,omitempty"` // beside those of Vs

	Dir       string   `json:"-"` // where the files are, as seen from the current folder
	Recursive []string `json:"-"` // the names of the functions that are counted
	outcome   Outcome
	borrows   bool // the code imports a lesson
}

// A Place is a piece of the source.
type Place struct {
	File string `json:"file"`
	Line int    `json:"line"`
	Code string `json:"code"`
}

// A Cut is a condition that decides whether the search goes deeper.
type Cut struct {
	Place
	When   bool `json:"when"` // the value with which it cuts
	Tested int  `json:"tested"`
	Cut    int  `json:"cut"`
}

// A Loop is any loop of the code.
type Loop struct {
	Place
	Turns int `json:"turns"`
}

// A Progress is how far the call on one level had got through its choices.
type Progress struct {
	Place
	Choice int `json:"choice"` // from 1
	Of     int `json:"of"`     // 0 if that is not known
}

// Options say how much to measure.
type Options struct {
	Steps   int  // the budget
	Repeats bool // look for them
}

// Measure makes the call, and counts what it does.
func Measure(ctx context.Context, tc *build.Toolchain, program *target.Program, options Options) (*Profile, error) {
	concurrent := slices.ContainsFunc(program.Files, instrument.Concurrent)
	patched := &patcher{Program: program, search: search.Read(program), compares: options.Repeats && !concurrent}
	patched.patch()
	report, outcome, err := patched.run(ctx, tc, counter.Plan{Steps: options.Steps, Room: briefValue}, nil)
	if err != nil {
		return nil, err
	}
	p := &Profile{
		Version: version, Call: program.Call, Finished: outcome.Fault == nil, Ending: words.Plain(outcome.ending()), outcome: outcome,
		Steps: report.Steps, Repeats: report.Repeats, Compared: report.Compared, Levels: append([]int{}, report.Levels...),
	}
	for _, calls := range p.Levels {
		p.Calls += calls
	}
	p.borrows = slices.ContainsFunc(program.Types.Imports(), isLesson)
	p.addCounts(patched, report.Counts)
	if outcome.Stopped {
		p.addProgress(patched, report.Path)
	}
	switch {
	case !p.Finished:
		p.Inexact = []string{"steps", "calls", "repeats", "levels", "cuts", "loops"}
	case concurrent && p.Calls > 0: // a goroutine can be interrupted between two of its counters
		p.Inexact = []string{"repeats", "levels"}
	case p.Compared < p.Calls:
		p.Inexact = []string{"repeats"}
	}
	return p, nil
}

func isLesson(pkg *types.Package) bool {
	return slices.ContainsFunc(course.Lessons(), func(l *course.Exercise) bool { return l.ImportPath() == pkg.Path() })
}

func (p *patcher) place(node ast.Node) Place {
	at := p.Fset.Position(node.Pos())
	return Place{words.Plain(at.Filename), at.Line, p.Excerpt(node)}
}

// addCounts adds the cuts and the loops that the call came to, the largest first.
func (p *Profile) addCounts(patched *patcher, counts []int) {
	cuts := patched.search.Cuts
	counts = append(counts, make([]int, 2*len(cuts)+len(patched.loops))...) // a run that crashed may have sent none
	p.Cuts = []Cut{}
	for i, c := range cuts {
		cut := Cut{Place: patched.place(c.Cond), When: c.When, Tested: counts[2*i] + counts[2*i+1], Cut: counts[2*i]}
		if c.Init != nil {
			cut.Code = patched.Excerpt(c.Init) + "; " + cut.Code
		}
		if c.When {
			cut.Cut = cut.Tested - cut.Cut
		}
		if cut.Tested > 0 {
			p.Cuts = append(p.Cuts, cut)
		}
	}
	slices.SortStableFunc(p.Cuts, func(a, b Cut) int { return cmp.Or(b.Cut-a.Cut, a.Line-b.Line) })

	p.Loops = []Loop{}
	for i, loop := range patched.loops {
		if turns := counts[2*len(cuts)+i]; turns > 0 {
			p.Loops = append(p.Loops, Loop{patched.place(loop), turns})
		}
	}
	slices.SortStableFunc(p.Loops, func(a, b Loop) int { return b.Turns - a.Turns })

	for _, f := range patched.search.Funcs {
		if f.Recursive && !slices.Contains(p.Recursive, f.Name) {
			p.Recursive = append(p.Recursive, f.Name)
		}
	}
}

func (p *Profile) addProgress(patched *patcher, path []counter.Position) {
	for _, at := range path {
		if at.Turn == 0 {
			return
		}
		f := patched.search.Funcs[at.Func]
		place := patched.place(cmp.Or[ast.Node](f.Loop, f.Node))
		if at.Of < at.Turn {
			at.Of = 0
		}
		p.Progress = append(p.Progress, Progress{place, at.Turn, at.Of})
	}
}

// Withhold takes the source out of the profile.
func (p *Profile) Withhold() {
	p.Cuts = []Cut{}
	p.Loops = []Loop{}
	p.Progress = nil
	p.Recursive = nil
}

// Answers say how the answers of two calls compare.
type Answers string

// The ways that they can.
const (
	Same      Answers = "same"
	Reordered Answers = "reordered" // the same, in another order
	Different Answers = "different"
	Unknown   Answers = "unknown" // a call did not finish, or neither gives anything
)

// Compare sets another profile beside p.
func (p *Profile) Compare(other *Profile) {
	p.Vs = other
	mine := p.outcome.answer()
	theirs := other.outcome.answer()
	switch {
	case !p.Finished || !other.Finished || mine == nil && theirs == nil:
		p.Answers = Unknown
	case slices.EqualFunc(mine, theirs, func(a, b counter.Value) bool { return a.Sum == b.Sum }):
		p.Answers = Same
	case slices.EqualFunc(mine, theirs, func(a, b counter.Value) bool { return a.AnyOrder == b.AnyOrder }):
		p.Answers = Reordered
	default:
		p.Answers = Different
	}
}

// answer returns what a call gave. What it changed in place counts only if it gives nothing
// else but a yes, since another search may just sort its input.
func (o Outcome) answer() []counter.Value {
	values := slices.Clone(o.Results)
	if o.Answers.Length > 0 {
		return append(values, o.Answers)
	}
	if text := o.brief(); text == "" || text == "true" {
		for _, c := range o.Changes {
			values = append(values, c.Now)
		}
	}
	return values
}
