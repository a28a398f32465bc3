package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"eightqueens/tools/internal/learn/tutor"
	"eightqueens/tools/words"
)

func keepCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "keep [LESSON]",
		Short: "Add the call that fails to your own tests",
		Args:  arguments(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			t, work, graded, err := newSetup(cmd).checked(args)
			if err != nil {
				return err
			}
			done, err := t.Keep(cmd.Context(), work, graded)
			if errors.Is(err, tutor.ErrNothingToKeep) {
				fmt.Fprint(cmd.OutOrStdout(), words.Wrap(words.Sentence(err), ""))
				return errFellShort
			} else if err != nil {
				return err
			}
			return show(cmd, words.Wrap(done, "")+"\n  Next: "+t.Command("check", t.Exercise(graded))+"\n")
		},
	}
}
