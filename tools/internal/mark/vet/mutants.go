package vet

import (
	"fmt"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"

	"eightqueens/tools/internal/mark/mutant"
	"eightqueens/tools/internal/mark/problem"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/words"
)

// tryMutants warns of each small change to the solution that no check notices.
func (x *exam) tryMutants() error {
	all, err := mutant.All(x.Reference())
	if err != nil {
		return err
	}
	built := make([]bool, len(all))
	survived := make([]bool, len(all))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, m := range all {
		group.Go(func() error {
			return x.with(m.Source, func(program *build.Program) error {
				built[i] = program.Refusal == nil
				if !built[i] {
					return nil
				}
				own, err := problem.Open(x.ctx, x.Toolchain, x.Exercise, x.Seed)
				if err != nil {
					return err
				}
				defer own.Close()
				survived[i], err = own.Suite().Passes(x.ctx, program, x.Seed)
				return err
			})
		})
	}
	err = group.Wait()
	tried, caught := 0, 0
	for i, m := range all {
		_, change, _ := strings.Cut(m.Name, ": ")
		before, after, _ := strings.Cut(change, "  =>  ")
		if survived[i] {
			x.Warnings = append(x.Warnings, x.Fault(x.File(), m.Line, "a mutant survives; if it is wrong, add a case that shows it:\n- %s\n+ %s", before, after))
		} else if built[i] {
			caught++
		}
		if built[i] {
			tried++
		}
	}
	x.Summary += fmt.Sprintf(", %d of %s caught", caught, words.Count(tried, "mutant"))
	return err
}
