package problem

import (
	"context"
	"os"
	"reflect"
	"slices"

	"eightqueens/tools/internal/cache"
	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/run/instrument"
	"eightqueens/tools/internal/run/remote"
	"eightqueens/tools/internal/run/wire"
)

// oracleBudget is the most steps that one check, or one call of a validator, may take.
const oracleBudget = 1_000_000_000

// An oracle is the program of the solution and its cases.
type oracle struct {
	program *build.Program // once it is built here, and so knows its sites
	process *remote.Process
}

func (o *oracle) hangUp() {
	if o.process != nil {
		o.process.Close()
		o.process = nil
	}
}

func (o *oracle) close() {
	o.hangUp()
	if o.program != nil {
		o.program.Close()
	}
}

// key names something that is made from this very code.
func (p *Problem) key(what any) cache.Key {
	return cache.KeyOf(what, p.toolchain.Packages[instrument.Driver], p.files)
}

// build makes the oracle. If it has validators to ask later, the cache gets a copy.
func (p *Problem) build(ctx context.Context) error {
	if p.oracle.program != nil {
		return nil
	}
	program, err := p.toolchain.Build(ctx, build.Spec{Exercise: p.Exercise, Files: p.harnessed(), Harness: p.harness()})
	if err != nil {
		return err
	}
	if program.Refusal != nil {
		program.Close()
		return p.Fault(course.CasesFile, 0, "it does not build with %s: %s", p.File(), program.Refusal.Message)
	}
	p.oracle.program = program
	if !slices.ContainsFunc(p.functions, func(f *function) bool { return f.validator != nil }) {
		return nil
	}
	if data, err := os.ReadFile(program.Path); err == nil {
		p.key("oracle").Program().Write(data)
	}
	return nil
}

// start starts the oracle, from the cache if it was not built here.
func (p *Problem) start(ctx context.Context) (err error) {
	o := &p.oracle
	if o.program == nil {
		o.process, err = remote.Start(ctx, &build.Program{Exercise: p.Exercise, Path: p.key("oracle").Program().Path()})
		if err == nil {
			return nil
		}
	}
	err = p.build(ctx)
	if err == nil {
		o.process, err = remote.Start(ctx, o.program)
	}
	return err
}

// ask makes a call of the oracle, and decodes its one result into what answer points at.
// If the call does not return, the error is a [*remote.Fault].
func (p *Problem) ask(ctx context.Context, call wire.Call, answer any) error {
	if p.oracle.process == nil {
		if err := p.start(ctx); err != nil {
			return err
		}
	}
	call.Budget = oracleBudget
	reply, err := p.oracle.process.Call(call, nil)
	if err != nil {
		p.oracle.hangUp()
		return err
	}
	return wire.Decode(reply.Values[0], reflect.ValueOf(answer).Elem())
}

func encode(value any) [][]byte { return [][]byte{wire.Encode(reflect.ValueOf(value))} }
