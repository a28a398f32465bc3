package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"eightqueens/tools/course"
	"eightqueens/tools/grade"
	"eightqueens/tools/judge"
	"eightqueens/tools/report"
	"eightqueens/tools/submission"
	"eightqueens/tools/tutor"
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
	t, work, graded, err := checked(cmd, args)
	if err != nil {
		return err
	}
	next := t.Next(graded)
	if len(args) == 0 && graded.Status == judge.Pass {
		next = t.Farewell(work)
	} else if len(args) == 0 && !t.Assigned(graded.ID) {
		fmt.Fprint(cmd.OutOrStdout(), tutor.Extra+"\n\n")
	}
	fmt.Fprint(cmd.OutOrStdout(), report.Lesson(graded)) // at once: the line takes longer
	explained, err := t.Grader.Explain(cmd.Context(), work, graded)
	if cmd.Context().Err() != nil {
		return err
	} else if err != nil {
		fmt.Fprintln(cmd.ErrOrStderr(), "\nkata could not look for the line:", explain(err))
	}
	fmt.Fprint(cmd.OutOrStdout(), report.Finding(explained))
	tests, err := t.Grader.OwnTests(cmd.Context(), work, graded)
	if cmd.Context().Err() != nil {
		return err
	} else if err != nil {
		fmt.Fprintln(cmd.ErrOrStderr(), "\nkata could not run your own tests:", explain(err))
	}
	fmt.Fprintf(cmd.OutOrStdout(), "%s\n%s", report.OwnTests(tests), next)
	if graded.Status != judge.Pass {
		return errFellShort
	}
	return nil
}

// checked grades the lesson that args name, or else the first that has not passed.
func checked(cmd *cobra.Command, args []string) (t tutor.Tutor, work submission.Submission, graded grade.Lesson, err error) {
	e, err := named(cmd, args)
	if err != nil {
		return t, work, graded, err
	}
	t, work, err = newTutor(cmd)
	if err != nil {
		return t, work, graded, err
	}
	candidates := []course.Lesson{e.Lesson}
	if len(args) == 0 {
		candidates = t.Due(work)
	}
	if graded, err = t.Current(cmd.Context(), work, candidates); err == nil && graded.Status == grade.Error {
		remedy := "; run kata doctor"
		if t.Exercise(graded.ID).Loaded() {
			remedy = "\nTell the problem's author, who can run kata vet on it."
		}
		err = fmt.Errorf("could not check %s, through no fault of yours: %s%s", graded.ID, graded.Message, remedy)
	}
	return t, work, graded, err
}

// named returns the exercise that args name, if they name one. To find a numbered
// lesson takes no settings, so a fault in them does not stand in its way.
func named(cmd *cobra.Command, args []string) (e course.Exercise, err error) {
	if len(args) == 0 {
		return e, nil
	}
	c, unsettled := readSettings(cmd)
	l, err := c.Catalogue.Find(args[0])
	if unsettled != nil && (err != nil || l.IsProblem()) {
		err = unsettled
	}
	return c.Catalogue.Exercise(l), err
}

// chosen returns the exercise that args name, or else the first that has not
// passed. Only the second takes Go and a workspace.
func chosen(cmd *cobra.Command, args []string) (course.Exercise, error) {
	if len(args) > 0 {
		return named(cmd, args)
	}
	t, _, graded, err := checked(cmd, nil)
	return t.Exercise(graded.ID), err
}
