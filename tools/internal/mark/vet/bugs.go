package vet

import (
	"errors"
	"slices"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/mark/hunt"
	"eightqueens/tools/internal/mark/problem"
)

// tryBugs finds the planted bugs for which a student would lose marks unfairly.
func (x *exam) tryBugs() error {
	bugs, err := hunt.Planted(x.Exercise)
	if bugs != nil {
		err = hunt.Verify(x.ctx, x.Toolchain, x.Exercise, x.Suite(), bugs)
	}
	if err == nil && bugs != nil && x.Private() {
		return x.tryShipped(bugs)
	}
	faults := flatten(err)
	for i, err := range faults {
		if fault, ok := errors.AsType[*hunt.Fault](err); ok {
			faults[i] = x.Fault(course.BugsFile, 0, "%v", fault)
		}
	}
	return errors.Join(faults...)
}

// tryShipped warns if the visible test leaves a student nothing to catch.
func (x *exam) tryShipped(bugs []hunt.Bug) error {
	e, err := problem.WithTests(x.ctx, x.Toolchain, x.Exercise)
	if err != nil {
		return err
	}
	bugs, err = hunt.TryShipped(x.ctx, x.Toolchain, e, bugs)
	if err == nil && !slices.ContainsFunc(bugs, func(b hunt.Bug) bool { return !b.Shipped }) {
		x.Warnings = append(x.Warnings, x.Fault(course.BugsFile, 0, "the visible test catches every bug, so tests can earn no marks here; plant one that it misses"))
	}
	return err
}
