package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"eightqueens/tools/internal/learn/tutor"
	"eightqueens/tools/internal/mark/report"
	"eightqueens/tools/judge"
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
	t, work, graded, err := newSetup(cmd).checked(args)
	if err != nil {
		return err
	}
	next := t.Next(graded)
	if len(args) == 0 && graded.Status == judge.Pass {
		next = t.Farewell(work)
	} else if len(args) == 0 && !t.Assigned(t.Exercise(graded)) {
		fmt.Fprint(cmd.OutOrStdout(), tutor.Extra+"\n\n")
	}
	say := func(text string) { fmt.Fprint(cmd.OutOrStdout(), t.Locate(t.Exercise(graded), text)) }
	say(report.Lesson(graded)) // at once: the line takes longer
	explained, err := t.Grader.Explain(cmd.Context(), work, graded)
	if cmd.Context().Err() != nil {
		return err
	} else if err != nil {
		fmt.Fprintln(cmd.ErrOrStderr(), "\nkata could not look for the line:", explain(err))
	}
	say(report.Finding(explained))
	cost, err := t.Cost(cmd.Context(), graded)
	if cmd.Context().Err() != nil {
		return err
	} else if err != nil {
		fmt.Fprintln(cmd.ErrOrStderr(), "\nkata could not count the reference's steps:", explain(err))
	}
	say(cost)
	tests, err := t.Grader.OwnTests(cmd.Context(), work, graded)
	if cmd.Context().Err() != nil {
		return err
	} else if err != nil {
		fmt.Fprintln(cmd.ErrOrStderr(), "\nkata could not run your own tests:", explain(err))
	}
	say(report.OwnTests(tests) + "\n" + next)
	if graded.Status != judge.Pass {
		return errFellShort
	}
	return nil
}
