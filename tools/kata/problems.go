package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"eightqueens/tools/internal/config"
	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/internal/mark/problem"
)

// eachLoaded calls do for those of the lessons that are loaded problems. Only if there
// is one does it take Go.
func eachLoaded(cmd *cobra.Command, c config.Config, lessons course.Catalogue, do func(grade.Grader, *course.Exercise) error) error {
	for _, e := range lessons.Private() {
		grader, err := newGrader(cmd, c)
		if err != nil {
			return err
		}
		if err := do(grader, e); err != nil {
			return fmt.Errorf("cannot use the problem %s:\n%w", e.ID, err)
		}
	}
	return nil
}

// gradable returns an error unless every problem that is set can give marks.
func gradable(cmd *cobra.Command, c config.Config) error {
	return eachLoaded(cmd, c, c.Lessons, func(g grade.Grader, e *course.Exercise) error {
		if e.Kind == course.HandedOut {
			return fmt.Errorf("%s is the students' copy, with no hidden checks; name your own folder with --problems", e.Folder)
		}
		p, err := problem.Open(cmd.Context(), g.Toolchain, e, c.Seed)
		if err != nil {
			return err
		}
		p.Close()
		if g.Credit.Tests > 0 {
			_, err = g.Bugs(cmd.Context(), e)
		}
		return err
	})
}

// huntable gets ready what the hunts need, if they count. A class then shares that work.
func huntable(ctx context.Context, g grade.Grader, lessons course.Catalogue) (err error) {
	if g.Credit.Tests == 0 {
		return nil
	}
	_, err = g.Toolchain.WithTesting(ctx, true)
	for i := 0; i < len(lessons) && err == nil; i++ {
		if !lessons[i].Private() { // gradable sees to those
			_, err = g.Bugs(ctx, lessons[i])
		}
	}
	return err
}

// withTests returns the exercises for the lessons, each with its visible test.
func withTests(cmd *cobra.Command, c config.Config, lessons ...*course.Exercise) (exercises []*course.Exercise, err error) {
	exercises = slices.Clone(lessons)
	err = eachLoaded(cmd, c, lessons, func(g grade.Grader, e *course.Exercise) (err error) {
		exercises[slices.Index(lessons, e)], err = problem.WithTests(cmd.Context(), g.Toolchain, e)
		return err
	})
	return exercises, err
}
