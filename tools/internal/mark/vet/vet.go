// Package vet finds what is wrong with a problem's folder, before a student does.
package vet

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/mark/problem"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

// A Vet examines problems.
type Vet struct {
	Toolchain *build.Toolchain // whose catalogue holds them
	Seed      uint64           // the first of three that it tries
	Mutants   bool             // whether it tries those too, which takes most of the time
}

// A Report is what a vet found in one problem.
type Report struct {
	Faults   []error
	Warnings []error
	Summary  string // of what was tried, if there is no fault
}

// An exam is that of one problem.
type exam struct {
	Vet
	*problem.Problem
	Report
	ctx context.Context
}

// Examine vets one problem. An error is the machine's, and not the folder's.
func (v Vet) Examine(ctx context.Context, e *course.Exercise) (Report, error) {
	x := exam{Vet: v, ctx: ctx}
	var err error
	x.Problem, err = problem.Open(ctx, v.Toolchain, e, v.Seed)
	if err == nil {
		defer x.Close()
		err = x.examine()
	}
	for _, fault := range flatten(err) {
		if _, ok := errors.AsType[*problem.Fault](fault); !ok {
			return Report{}, fault
		}
		x.Faults = append(x.Faults, fault)
	}
	return x.Report, nil
}

func flatten(err error) (all []error) {
	joined, ok := err.(interface{ Unwrap() []error }) //nolint:errorlint // only the top is to be taken apart
	if !ok {
		return slices.DeleteFunc([]error{err}, func(err error) bool { return err == nil })
	}
	for _, part := range joined.Unwrap() {
		all = append(all, flatten(part)...)
	}
	return all
}

func (x *exam) examine() error {
	if x.Kind == course.HandedOut {
		return x.Fault(course.VisibleFile, 0, "this is the students' copy; vet the folder that has %s", course.CasesFile)
	}
	seeds := []uint64{x.Seed, x.Seed + 1, x.Seed + 2}
	if faults := slices.Concat(x.misnamed(), x.Audit(x.ctx, seeds...)); faults != nil {
		return errors.Join(faults...)
	}
	if err := x.mustPass(x.File(), x.Reference(), seeds, "the solution, handed in alone, fails",
		"It can use nothing of "+course.CasesFile+", and must keep the rules that a learner's code keeps."); err != nil {
		return err
	}
	right, wrong := x.List("right/*.go"), x.List("wrong/*.go")
	var faults []error
	for _, name := range right {
		faults = append(faults, x.mustPass(name, x.Read(name), seeds, "it fails",
			"If it is right, let the checks accept it: with //kata:unordered, a validator or smaller cases. If not, move it to wrong/."))
	}
	for _, name := range wrong {
		faults = append(faults, x.mustFail(name, x.Read(name), seeds))
	}
	x.Warnings = x.Doubts()
	faults = append(faults, x.tryBugs())
	x.Summary = words.Count(len(x.Suite()), "check")
	if n := len(right) + len(wrong); n > 0 {
		x.Summary += fmt.Sprintf(", %d right and %d wrong solutions", len(right), len(wrong))
	}
	if err := errors.Join(faults...); err != nil || !x.Mutants {
		return err
	}
	return x.tryMutants()
}

func (x *exam) mustPass(name string, src []byte, seeds []uint64, what, remedy string) error {
	return x.with(src, func(program *build.Program) error {
		for _, seed := range seeds {
			verdicts, err := x.Suite().Run(x.ctx, program, seed)
			if i := slices.IndexFunc(verdicts, func(v judge.Verdict) bool { return v.Status == judge.Fail }); i >= 0 {
				return x.Fault(name, 0, "%s %q with seed %d:\n\n%s\n\n%s", what, verdicts[i].Name, seed, verdicts[i].Message, remedy)
			} else if err != nil {
				return err
			}
		}
		return nil
	})
}

func (x *exam) mustFail(name string, src []byte, seeds []uint64) error {
	return x.with(src, func(program *build.Program) error {
		if program.Refusal != nil {
			return x.Fault(name, 0, "it does not build, so it says nothing of the checks; mend that first:\n\n%s", program.Refusal.Message)
		}
		for _, seed := range seeds {
			if passed, err := x.Suite().Passes(x.ctx, program, seed); err != nil {
				return err
			} else if passed {
				return x.Fault(name, 0, "it passes every check with seed %d; add a case that it gets wrong, unless it is right after all", seed)
			}
		}
		return nil
	})
}

// with builds src as a learner's work.
func (x *exam) with(src []byte, use func(*build.Program) error) error {
	program, err := x.Toolchain.Build(x.ctx, build.Spec{Exercise: x.Exercise, Files: x.Files(src)})
	if err != nil {
		return err
	}
	defer program.Close()
	return use(program)
}
