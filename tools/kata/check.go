package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"eightqueens/tools/internal/learn/tutor"
	"eightqueens/tools/internal/mark/report"
	"eightqueens/tools/judge"
)

func checkCommand() *cobra.Command {
	var format string
	cmd := &cobra.Command{
		Use:   "check [LESSON]",
		Short: "Check one lesson, by default the first that has not passed",
		Args:  arguments(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			switch format {
			case "text":
				return check(cmd, args)
			case "lines":
				return checkLines(cmd, args)
			}
			return fmt.Errorf("there is no format %q; use lines or text", format)
		},
	}
	cmd.Flags().StringVar(&format, "format", "text", "text, or lines for an editor: path:line:column: text")
	return cmd
}

func checkLines(cmd *cobra.Command, args []string) error {
	t, work, graded, err := newSetup(cmd).checked(args)
	if err != nil || graded.Status == judge.Pass {
		return err
	}
	if graded, err = t.Explain(cmd.Context(), work, graded); err != nil {
		return err
	}
	fmt.Fprint(cmd.OutOrStdout(), t.Lines(graded))
	return errFellShort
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
	explained, err := t.Explain(cmd.Context(), work, graded)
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
	tests, err := t.OwnTests(cmd.Context(), work, graded)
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
