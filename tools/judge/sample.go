package judge

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"eightqueens/tools/internal/run/build"
)

// A Sample is a call of the hidden tests that is worth watching.
type Sample struct {
	Call    string // as in a failure message, but never cut short
	Literal string // the same, with any grid written out
	Largest string // the call that takes most steps, or else the one that fails, as Literal has it
	Fails   bool
	Failing string // the first call that fails, of any function, as Literal has it
	Before  string // the call of that function before it, or else Failing again
}

// Sample returns the first call that fails, or else one of a size that a person can
// follow, from a check that is no secret. It looks only at calls of the given
// function, unless that is "".
func (s Suite) Sample(ctx context.Context, program *build.Program, seed uint64, function string) (Sample, error) {
	const pleasant = 300 // steps
	wanted := func(c call) bool {
		return c.standalone && c.target.text != "" && (function == "" || strings.EqualFold(c.target.origin, function))
	}
	distance := func(c call) float64 {
		if c.showcase {
			return -float64(c.reply.Steps)
		}
		d := math.Abs(math.Log(float64(c.reply.Steps+1) / pleasant))
		if answer := slices.Concat(c.reply.Values...); len(answer) > 0 && slices.Max(answer) == 0 {
			d += pleasant // it finds nothing, and may not even search
		}
		return d
	}
	var best, largest call
	var failing, before string
	var secret bool
	latest := map[string][2]call{} // the last two calls of each function
	run := newRun(ctx, program, seed)
	run.returned = func(c call) {
		if c.standalone {
			latest[c.target.origin] = [2]call{latest[c.target.origin][1], c}
		}
		if !wanted(c) || secret {
			return
		}
		if !best.sent || distance(c) < distance(best) {
			best = c
		}
		if c.reply.Steps >= largest.reply.Steps {
			largest = c
		}
	}
	for _, check := range s {
		secret = check.Secret
		t := run.try(check.Name, false, check.Test)
		if run.err != nil {
			return Sample{}, cmp.Or(ctx.Err(), run.err)
		}
		if t.failure != nil && failing == "" {
			failing = t.last.written(spelledOut)
			before = cmp.Or(latest[t.last.target.origin][0].written(spelledOut), failing)
		}
		if t.failure != nil && wanted(t.last) && !slices.Contains(program.Unwritten, t.last.target.origin) {
			return Sample{Call: t.last.written(whole), Literal: t.last.written(spelledOut), Largest: t.last.written(spelledOut), Fails: true, Failing: failing, Before: before}, nil
		}
		if t.failure != nil && best.sent && !slices.Contains(program.Unwritten, best.target.origin) {
			break
		}
	}
	return Sample{Call: best.written(whole), Literal: best.written(spelledOut), Largest: largest.written(spelledOut), Failing: failing, Before: before}, nil
}
