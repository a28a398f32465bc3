package race

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	recursive "eightqueens/reference/02-recursive"
	iterative "eightqueens/reference/05-iterative"
	flags "eightqueens/reference/07-flags"
	bitmask "eightqueens/reference/08-bitmask"
	symmetry "eightqueens/reference/09-symmetry"
	parallel "eightqueens/reference/10-parallel"
	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/run/instrument"
	"eightqueens/tools/internal/run/remote"
	"eightqueens/tools/internal/run/wire"
	"eightqueens/tools/internal/solve/fastest"
	"eightqueens/tools/words"
)

// A method is a rung of the race.
type method struct {
	name   string
	lesson string                   // its ID
	count  func(n, workers int) int // with the reference
	call   string                   // the same with the learner's code, in Go: it sets count
}

const visiting = "Solve(n, func([]int) { count++ })"

var methods = []method{
	{"recursive", "02-recursive", func(n, _ int) (count int) { recursive.Solve(n, func([]int) { count++ }); return }, visiting},
	{"iterative", "05-iterative", func(n, _ int) (count int) { iterative.Solve(n, func([]int) { count++ }); return }, visiting},
	{"flags", "07-flags", func(n, _ int) int { return flags.Count(n, nil) }, "count = Count(n, nil)"},
	{"bitmask", "08-bitmask", func(n, _ int) int { return bitmask.Count(n, nil) }, "count = Count(n, nil)"},
	{"symmetry", "09-symmetry", func(n, _ int) int { return symmetry.Count(n) }, "count = Count(n)"},
	{"parallel", "10-parallel", parallel.Count, "count = Count(n, workers)"},
	{name: "fastest", count: func(n, workers int) int {
		count, _ := fastest.Count(context.Background(), n, workers, nil) // it fails only on sizes that no limit lets it reach
		return count
	}},
}

// Lessons returns the lessons whose solutions can race.
func Lessons() (lessons []*course.Exercise) {
	for _, m := range methods {
		if m.lesson != "" {
			lessons = append(lessons, course.Lessons().Get(m.lesson))
		}
	}
	return lessons
}

// reference runs in kata itself. It cannot be told to stop, and is left running
// if ctx ends.
func (m method) reference(ctx context.Context, workers int) runner {
	return func(n int) (int, time.Duration, error) {
		var count int
		took := make(chan time.Duration, 1)
		go func() {
			start := time.Now()
			count = m.count(n, workers)
			took <- time.Since(start)
		}()
		select {
		case d := <-took:
			return count, d, nil
		case <-ctx.Done():
			return 0, 0, ctx.Err()
		}
	}
}

// harness returns the file that times a lesson from inside its driver, and gives
// it the cores that a graded run does without.
func harness(l *course.Exercise) []byte {
	m := methods[slices.IndexFunc(methods, func(m method) bool { return m.lesson == l.ID })]
	return fmt.Appendf(nil, `package %s
import (kataDriver %q; kataRuntime "runtime"; kataTime "time")
func init() {
	kataDriver.Export(%q, func(n, workers int) (count int, took kataTime.Duration) {
		kataRuntime.GOMAXPROCS(workers)
		start := kataTime.Now()
		%s
		return count, kataTime.Since(start)
	})
}`, l.Package(), instrument.Driver, l, m.call)
}

// learner runs each size in a fresh driver. The hidden tests stop at small sizes,
// so it checks the count too.
func (r Race) learner(ctx context.Context, program *build.Program, lesson string) runner {
	return func(n int) (count int, took time.Duration, err error) {
		reply, err := r.call(ctx, program, wire.Call{Func: lesson, Args: [][]byte{encode(n), encode(r.Workers)}})
		if fault, ok := errors.AsType[*remote.Fault](err); ok {
			return 0, 0, trouble(strings.TrimSuffix(fault.Error(), "."))
		} else if err != nil {
			return 0, 0, err
		}
		want, err := fastest.Count(ctx, n, r.Workers, nil)
		err = errors.Join(err, decode(reply.Values[0], &count), decode(reply.Values[1], &took))
		if err == nil && count != want {
			err = trouble(fmt.Sprintf("returned %s, not %s", words.Number(count), words.Number(want)))
		}
		return count, took, err
	}
}

// call makes one call, and cuts it off well past the limit.
func (r Race) call(ctx context.Context, program *build.Program, call wire.Call) (wire.Reply, error) {
	ctx, cutOff := context.WithCancelCause(ctx)
	defer cutOff(nil)
	process, err := remote.Start(ctx, program)
	if err != nil {
		return wire.Reply{}, err
	}
	defer process.Close()
	allowed := 2*r.Limit + time.Second
	defer time.AfterFunc(allowed, func() { cutOff(trouble(fmt.Sprint("was cut off after ", allowed))) }).Stop()
	return process.Call(call, nil)
}

func encode(n int) []byte { return wire.Encode(reflect.ValueOf(n)) }

func decode(data []byte, into any) error { return wire.Decode(data, reflect.ValueOf(into).Elem()) }
