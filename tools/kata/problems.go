package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"eightqueens/tools/config"
	"eightqueens/tools/course"
	"eightqueens/tools/grade"
	"eightqueens/tools/internal/problem"
	"eightqueens/tools/workspace"
)

// eachLoaded calls do for those of the lessons that are loaded problems. Only if there
// is one does it take Go.
func eachLoaded(cmd *cobra.Command, c config.Config, lessons []course.Lesson, do func(grade.Grader, course.Exercise) error) error {
	for _, e := range c.Catalogue.Loaded(lessons) {
		grader, err := newGrader(cmd, c)
		if err != nil {
			return err
		}
		if err := do(grader, e); err != nil {
			return fmt.Errorf("cannot use the problem %s:\n%w", e.ID(), err)
		}
	}
	return nil
}

// gradable returns an error unless every problem that is set can give marks.
func gradable(cmd *cobra.Command, c config.Config) error {
	return eachLoaded(cmd, c, c.Lessons, func(g grade.Grader, e course.Exercise) error {
		if e.HandedOut() {
			return fmt.Errorf("%s is the students' copy, with no hidden checks; name your own folder with --problems", e.Folder)
		}
		p, err := problem.Open(cmd.Context(), g.Toolchain, e, c.Seed)
		if err != nil {
			return err
		}
		p.Close()
		if g.TestCredit > 0 {
			_, err = g.Bugs(cmd.Context(), e.Lesson)
		}
		return err
	})
}

// huntable gets ready what the hunts need, if they count. A class then shares that work.
func huntable(ctx context.Context, g grade.Grader, lessons []course.Lesson) (err error) {
	if g.TestCredit == 0 {
		return nil
	}
	mod, sum := workspace.Module()
	_, err = g.Toolchain.WithTesting(ctx, mod, sum)
	for i := 0; i < len(lessons) && err == nil; i++ {
		if !g.Catalogue().Exercise(lessons[i]).Loaded() { // gradable sees to those
			_, err = g.Bugs(ctx, lessons[i])
		}
	}
	return err
}

// withTests returns the exercises for the lessons, each with its visible test.
func withTests(cmd *cobra.Command, c config.Config, lessons ...course.Lesson) (exercises []course.Exercise, err error) {
	made := map[course.Lesson]course.Exercise{}
	for _, l := range lessons {
		made[l] = c.Catalogue.Exercise(l)
	}
	err = eachLoaded(cmd, c, lessons, func(g grade.Grader, e course.Exercise) (err error) {
		made[e.Lesson], err = problem.WithTests(cmd.Context(), g.Toolchain, e)
		return err
	})
	for _, l := range lessons {
		exercises = append(exercises, made[l])
	}
	return exercises, err
}
