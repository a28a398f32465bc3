// Package race times the ways of counting queens side by side: each lesson's
// reference, and the learner's own solution where it has passed.
//
// Nothing here bears on a grade, so this is the one place that uses the clock.
package race

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	estimate "eightqueens/reference/11-estimate"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/source"
)

// MaxLimit keeps a run, and the time allowed for it to overrun, within what kata
// waits for any call of a learner's code.
const MaxLimit = 10 * time.Second

// A Race says what to time.
type Race struct {
	N, Workers int
	Limit      time.Duration // no run is started that should take longer

	Passed    map[string][]source.File // the learner's, by the IDs of some of Lessons()
	Toolchain *build.Toolchain         // needed only for those

	Starting func(name string, n int) // is told of each run
}

// A Result is one runner's time.
type Result struct {
	Name    string
	Yours   bool
	Reached int     // the largest size that it counted, or 0
	Count   int     // at that size
	Seconds float64 // for size N; estimated unless it reached that
	Trouble string  // why the learner's code went no further, if not for lack of time
}

// A runner counts size n, and says how long that took.
type runner func(n int) (count int, took time.Duration, err error)

// trouble is what a learner's code did instead of counting. It ends their run, but not the race.
type trouble string

func (t trouble) Error() string { return string(t) }

// Run times each method in turn, and the learner's version straight after it.
func (r Race) Run(ctx context.Context) ([]Result, error) {
	var specs []build.Spec
	for _, l := range Lessons() {
		if files := r.Passed[l.ID]; files != nil {
			specs = append(specs, build.Spec{Exercise: l, Files: files, Mode: build.Timed, Harness: harness(l)})
		}
	}
	programs := map[string]*build.Program{}
	built, err := r.Toolchain.BuildAll(ctx, specs)
	if err != nil {
		return nil, err
	}
	for _, p := range built {
		defer p.Close()
		if p.Refusal != nil {
			return nil, fmt.Errorf("%s is refused: %s", p.Exercise, p.Refusal.Message)
		}
		programs[p.Exercise.ID] = p
	}
	var results []Result
	for _, m := range methods {
		result, err := r.climb(Result{Name: m.name}, m.reference(ctx, r.Workers))
		results = append(results, result)
		if err == nil && r.Passed[m.lesson] != nil {
			result, err = r.climb(Result{Name: m.name, Yours: true}, r.learner(ctx, programs[m.lesson], m.lesson))
			results = append(results, result)
		}
		if err != nil {
			return nil, err
		}
	}
	return results, nil
}

// firstSize is small enough for any code that has passed.
const firstSize = 8

// climb runs one size after another, until it reaches N or the next would outlast
// the limit. So a hopeless method costs little, and still gets an estimate.
func (r Race) climb(result Result, run runner) (Result, error) {
	for n := min(firstSize, r.N); n <= r.N; n++ {
		r.Starting(result.Name, n)
		count, took, err := r.best(run, n)
		if t, ok := errors.AsType[trouble](err); ok {
			result.Trouble = fmt.Sprintf("for n = %d %s", n, t)
			break
		} else if err != nil {
			return result, err
		}
		perNode := max(took, time.Microsecond).Seconds() / nodes(n) // some clocks are coarse
		result.Reached = n
		result.Count = count
		result.Seconds = perNode * nodes(r.N)
		if perNode*nodes(n+1) > r.Limit.Seconds() {
			break
		}
	}
	return result, nil
}

// best repeats a short run, which any hiccup of the machine would spoil.
func (r Race) best(run runner, n int) (count int, took time.Duration, err error) {
	count, took, err = run(n)
	for tries := 1; tries < 3 && err == nil && took < r.Limit/5; tries++ {
		var again time.Duration
		count, again, err = run(n)
		if again < took {
			took = again
		}
	}
	return count, took, err
}

// nodes estimates the size of a tree as lesson 11 does, the same on every call.
func nodes(n int) float64 { return estimate.Estimate(n, 2000, rand.New(rand.NewPCG(1, 2))) }
