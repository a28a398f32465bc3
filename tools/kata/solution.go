package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"eightqueens/tools/internal/learn/tutor"
	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/judge"
)

func solutionCommand() *cobra.Command {
	var force bool
	cmd := &cobra.Command{
		Use:   "solution [LESSON]",
		Short: "Compare a lesson that you have passed with the reference",
		Args:  arguments(0, 1),
		RunE:  func(cmd *cobra.Command, args []string) error { return solution(cmd, args, force) },
	}
	cmd.Flags().BoolVar(&force, "force", false, "show it although the lesson has not passed")
	return cmd
}

func solution(cmd *cobra.Command, args []string, force bool) error {
	t, _, mine, err := newSetup(cmd).checked(args)
	if err != nil {
		return err
	}
	e := t.Exercise(mine)
	if !t.Offers(e) {
		return tutor.ErrWithheld
	}
	// Before the current lesson is started, the one just passed is meant.
	if i := slices.Index(t.Order(), e); len(args) == 0 && !force && mine.Status == grade.Todo && i > 0 {
		return solution(cmd, []string{t.Order()[i-1].ID}, false)
	}
	if mine.Status != judge.Pass && !force {
		fmt.Fprintf(cmd.OutOrStdout(), "%s has not passed yet, and the solution would spoil it.\n\n  Next: %s\n  Or:   %s --force\n",
			e, t.Command("hint", e), t.Command("solution", e))
		return errFellShort
	}
	page, err := t.Solution(cmd.Context(), mine)
	if err != nil {
		return err
	}
	return showPage(cmd, page)
}
