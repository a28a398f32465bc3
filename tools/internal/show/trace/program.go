package trace

import (
	"cmp"
	"context"
	"errors"
	"math"
	"reflect"

	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/run/instrument"
	"eightqueens/tools/internal/run/recorder"
	"eightqueens/tools/internal/run/remote"
	"eightqueens/tools/internal/run/wire"
	"eightqueens/tools/internal/show/target"
	"eightqueens/tools/internal/source"
)

// A Refused is code that does not build.
type Refused = target.Refused

// A program is code that is ready to make one call, and to record it.
type program struct {
	*build.Program
	*symbols
	source *target.Program
}

// prepare builds the files, with the call. The caller must Close the program.
func prepare(ctx context.Context, tc *build.Toolchain, req Request, files []source.File) (*program, error) {
	code := target.Target{Exercise: req.Lesson, Files: files, Module: req.Module}
	p, err := target.Prepare(ctx, tc, code, target.Call{Text: req.Call, Example: func() string { return req.Example }})
	if err != nil {
		return nil, err
	}
	patches, symbols := rewrite(p)
	harness := target.Harness{Imports: `kataRecorder "eightqueens/tools/internal/run/recorder"`, Shared: shared, Main: entry, Globals: symbols.globals}
	built, err := p.Build(ctx, tc, build.Counted, harness, patches)
	return &program{built, symbols, p}, err
}

const shared = `
func kataEnter(function int) *kataRecorder.Frame { return kataRecorder.Enter(function) }
func kataReturn[T interface{}](f *kataRecorder.Frame, result *T) { kataRecorder.Result(f, result) }
func kataSpawn[F interface{}](f *kataRecorder.Frame, fn F) F { return kataRecorder.Spawn(f, fn) }
func kataCopy[T interface{}](v T) *T { return &v }
func kataList(values ...interface{}) []interface{} { return values }
func kataResult(values ...interface{}) { kataRecorder.Answer(values...) }
func kataAnswer(values ...interface{}) { kataRecorder.Answer(values...) }
func kataArgument[T interface{}](_ string, v T) T { return v }`

const entry = `
func init() {
	kataDriver.Export("run", func(kataPlan kataRecorder.Plan, kataSend func([]byte) bool) {
		kataRecorder.Start(kataPlan, kataSend, kataGlobals()...)
		defer kataRecorder.End()
		kataCall()
	})
}`

// A run is one making of the call.
type run struct {
	events []byte
	fault  *remote.Fault // why it did not return
	prints string

	exhausted bool   // it used up its budget
	loop      string // where it was then, if in a loop
	cutOff    bool   // it met a limit of the replay's, and might have returned in the end
}

func (r run) returned() bool { return r.fault == nil }

func (r run) ranAway() bool {
	return r.fault != nil && (r.fault.Mistake == "endless-loop" || r.fault.Mistake == "endless-recursion")
}

// maxEvents is the most bytes of them that a run may send.
const maxEvents = 64 << 20

// run makes the call in a new process, with a budget of the driver's steps.
func (p *program) run(ctx context.Context, plan recorder.Plan, budget int) (r run, err error) {
	process, err := remote.Start(ctx, p.Program)
	if err == nil {
		call := wire.Call{Func: "run", Args: [][]byte{wire.Encode(reflect.ValueOf(plan)), nil}, Budget: budget, Room: maxEvents}
		var reply wire.Reply
		reply, err = process.Call(call, func(_ int, values [][]byte) [][]byte {
			var events []byte
			_ = wire.Decode(values[0], reflect.ValueOf(&events).Elem()) // what is malformed shows when it is read
			r.events = append(r.events, events...)
			return [][]byte{wire.Encode(reflect.ValueOf(true))}
		})
		r.prints = process.Close()
		r.exhausted = reply.Kind == wire.Exhausted
		r.loop = p.outermostLoop(reply.Last)
	}
	r.fault, _ = errors.AsType[*remote.Fault](err)
	if r.fault != nil {
		err = nil
	}
	return r, errors.Join(err, ctx.Err())
}

// outermostLoop returns the position of the loop that some steps are all within, or "".
func (p *program) outermostLoop(steps []wire.Event) (where string) {
	depth, number := math.MaxInt, 0
	for _, step := range steps {
		site, own := p.Site(step.Site)
		if own && site.Kind == instrument.Loop && cmp.Or(step.Depth-depth, step.Site-number) < 0 {
			where = site.Where()
			depth = step.Depth
			number = step.Site
		}
	}
	return where
}
