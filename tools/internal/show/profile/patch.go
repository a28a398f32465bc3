package profile

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"eightqueens/tools/internal/show/search"
	"eightqueens/tools/internal/show/target"
	"eightqueens/tools/internal/source"
)

// A patcher puts calls of package counter into a program. No patch has a branch, a loop
// or a function in it, so the code takes as many steps as it does without.
//
// The table of counts has two for each cut, how often it was false and true, and then
// one for each loop.
type patcher struct {
	*target.Program
	search   *search.Search
	compares bool // it looks for repeats

	patches []source.Patch
	loops   []ast.Stmt
	slots   int // of counter.Add
}

func (p *patcher) patch() {
	p.search.Walk(p.visit)
	for i, cut := range p.search.Cuts {
		p.wrap(cut.Cond, "kataCut(%d, ", 2*i)
	}
}

func (p *patcher) insert(at token.Pos, format string, args ...any) {
	p.patches = append(p.patches, source.Insert(at, fmt.Sprintf(format, args...)))
}

// wrap makes x the last argument of a call.
func (p *patcher) wrap(x ast.Expr, opening string, args ...any) {
	p.insert(x.Pos(), opening, args...)
	p.insert(x.End(), ")")
}

func (p *patcher) visit(in *search.Func, node ast.Node, parents []ast.Node) {
	if f := p.search.Func(node); f != nil {
		p.function(f)
	}
	if in == nil {
		return
	}
	if body := search.BodyOf(node); body != nil && !p.MakesCall(node) {
		p.insert(body.Lbrace+1, "kataCounts[%d]++;", 2*len(p.search.Cuts)+len(p.loops))
		p.loops = append(p.loops, node.(ast.Stmt))
	}
	if !in.Leads() {
		return
	}
	if s, ok := node.(ast.Stmt); ok && search.Listed(s, parents[len(parents)-1]) && p.search.Leads(s) {
		p.insert(s.Pos(), "*kataDepth = kataLevel;")
	}
	if fn := p.search.Spawned(node); fn != nil {
		p.wrap(fn, "kataSpawn(kataLevel, ")
	}
	if node == in.Loop && in.Recursive {
		p.mainLoop(in.Loop)
	}
}

func (p *patcher) function(f *search.Func) {
	start := f.Body.Lbrace + 1
	if !f.Recursive {
		if f.Leads() {
			p.insert(start, "kataLevel := *kataDepth; _ = kataLevel;")
		}
		return
	}
	id := slices.Index(p.search.Funcs, f)
	branches := f.Branches
	if f.Loop != nil {
		branches = 0
	}
	p.insert(start, "kataLevel := kataEnter(%d, %d, %t); defer kataLeave(kataLevel);", id, branches, f.Loop != nil)
	if !p.compares {
		return
	}
	p.insert(start, "_ = *kataComparing")
	for _, v := range p.state(f) {
		p.insert(start, " && kataAdd(%d, %s)", p.slots, v.Name())
		p.slots++
	}
	p.insert(start, " && kataCompare(%d);", id)
}

// state returns the variables that tell one call of f from another: its parameters, and what
// it consults of the functions around it. What only gathers results is left out.
func (p *patcher) state(f *search.Func) []types.Object {
	consulted := p.search.Consulted()
	gathering := p.search.Gathering()
	return p.Locals(f.Body.Lbrace+1, func(v types.Object) bool {
		switch {
		case !target.IsVariable(v), slices.Contains(gathering, v.Name()):
			return false
		case v.Pos() < f.Node.Pos():
			return consulted[v.Name()]
		}
		return f.Type.Results == nil || v.Pos() < f.Type.Results.Pos()
	})
}

// mainLoop has a recursive function say how far its loop has got, and how far it has to go.
func (p *patcher) mainLoop(loop ast.Stmt) {
	p.insert(search.BodyOf(loop).Lbrace+1, "kataTurn(kataLevel);")
	switch loop := loop.(type) {
	case *ast.RangeStmt:
		switch p.TypeOf(loop.X).Underlying().(type) {
		case *types.Slice:
			p.wrap(loop.X, "kataSlice(kataLevel, ")
		case *types.Basic:
			if p.isWhole(loop.X) && loop.Tok != token.ASSIGN {
				p.wrap(loop.X, "kataBound(kataLevel, 0, 0, ")
			}
		}
	case *ast.ForStmt:
		cond, _ := search.Conjuncts(loop.Cond)[0].(*ast.BinaryExpr)
		post, _ := loop.Post.(*ast.IncDecStmt)
		if cond == nil || post == nil || post.Tok != token.INC || !p.isWhole(cond.X) {
			return
		}
		if i, ok := cond.X.(*ast.Ident); ok && i.Name == types.ExprString(post.X) && (cond.Op == token.LSS || cond.Op == token.LEQ) {
			p.wrap(cond.Y, "kataBound(kataLevel, %d, %s, ", beyond(cond.Op), i.Name)
		}
	}
}

// beyond returns 1 if a loop with this comparison also takes its bound.
func beyond(op token.Token) int {
	if op == token.LEQ {
		return 1
	}
	return 0
}

func (p *patcher) isWhole(x ast.Expr) bool {
	t, ok := p.TypeOf(x).Underlying().(*types.Basic)
	return ok && t.Info()&types.IsInteger != 0
}

// harness returns what the patches call. With echo, every print gets through.
func (p *patcher) harness(echo bool) target.Harness {
	h := target.Harness{
		Imports: `kataCounter "eightqueens/tools/internal/run/counter"`,
		Shared:  fmt.Sprintf(shared, 2*len(p.search.Cuts)+len(p.loops)),
		Main:    fmt.Sprintf(entry, echo),
	}
	consulted := p.search.Consulted()
	gathering := p.search.Gathering()
	for _, v := range p.Globals() {
		if consulted[v.Name()] && !slices.Contains(gathering, v.Name()) {
			h.Globals = append(h.Globals, v)
		}
	}
	return h
}

const shared = `
var kataCounts, kataDepth, kataComparing = kataCounter.Counts(%d), &kataCounter.Depth, &kataCounter.Comparing
type kataWhole interface{ ~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr }
func kataCut[B ~bool](i int, held B) B { if held { i++ }; kataCounts[i]++; return held }
func kataEnter(function, branches int, loop bool) int { return kataCounter.Enter(function, branches, loop) }
func kataLeave(depth int) { kataCounter.Leave(depth) }
func kataTurn(depth int) { kataCounter.Turn(depth) }
func kataBound[N kataWhole](depth, beyond int, i, bound N) N { kataCounter.Left(depth, int(bound)-int(i)+beyond); return bound }
func kataSlice[S ~[]E, E interface{}](depth int, s S) S { kataCounter.Left(depth, len(s)); return s }
func kataSpawn[F interface{}](depth int, fn F) F { return kataCounter.Spawn(depth, fn) }
func kataAdd[T interface{}](number int, v T) bool { return kataCounter.Add(number, v) }
func kataCompare(function int) bool { return kataCounter.Compare(function) }
func kataResult(values ...interface{}) { kataCounter.Result(values...) }
func kataAnswer(values ...interface{}) { kataCounter.Answer(values...) }
func kataArgument[T interface{}](name string, v T) T { kataCounter.Argument(name, v); return v }`

const entry = `
func init() {
	kataDriver.Export("run", func(kataPlan kataCounter.Plan, kataSend func([]byte) bool) {
		if %t {
			kataDriver.NeverMute()
		}
		kataDriver.EndTurn = kataCounter.EndTurn
		kataCounter.Start(kataPlan, kataSend, &kataDriver.Steps, kataGlobals())
		defer kataCounter.End()
		kataDriver.Steps-- // kataCall's own
		kataCall()
	})
}`
