package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"eightqueens/tools/course"
	"eightqueens/tools/grade"
	"eightqueens/tools/judge"
	"eightqueens/tools/report"
	"eightqueens/tools/submission"
)

func checkCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "check [LESSON]",
		Short: "Check one lesson, by default the first that has not passed",
		Args:  arguments(0, 1),
		RunE:  check,
	}
}

func check(cmd *cobra.Command, args []string) error {
	candidates := course.All()
	if len(args) > 0 {
		l, err := course.Find(args[0])
		if err != nil {
			return err
		}
		candidates = []course.Lesson{l}
	}
	work, err := currentWork()
	if err != nil {
		return err
	}
	c, err := settings(cmd)
	if err != nil {
		return err
	}
	grader, err := newGrader(cmd, c)
	if err != nil {
		return err
	}
	l, err := firstNotPassed(cmd.Context(), grader, work, candidates)
	if err != nil {
		return err
	}
	if l.Status == grade.Error {
		return fmt.Errorf("could not check %s, through no fault of yours: %s", l.ID, l.Message)
	}
	fmt.Fprintf(cmd.OutOrStdout(), "%s\n  %s\n", report.Lesson(l), nextStep(l))
	if l.Status != judge.Pass {
		return errFellShort
	}
	return nil
}

// firstNotPassed returns the grade of the first lesson that has not passed, or
// of the last if all have.
func firstNotPassed(ctx context.Context, grader grade.Grader, work submission.Submission, lessons []course.Lesson) (graded grade.Lesson, err error) {
	for _, l := range lessons {
		if graded, err = grader.Lesson(ctx, work, l); err != nil || graded.Status != judge.Pass {
			break
		}
	}
	return graded, err
}

func nextStep(l grade.Lesson) string {
	all := course.All()
	switch {
	case l.Status == judge.Fail:
		return "Next: " + l.ID.Dir() + "/hints.md, if you are stuck"
	case l.Status != judge.Pass:
		return "Next: read " + l.ID.Dir() + "/README.md, then fill in " + l.ID.File()
	case l.ID.Number() < len(all):
		return "Next: read " + all[l.ID.Number()].Dir() + "/README.md"
	}
	return "That was the last lesson."
}
