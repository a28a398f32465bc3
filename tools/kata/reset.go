package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"eightqueens/tools/internal/learn/tutor"
	"eightqueens/tools/internal/learn/workspace"
	"eightqueens/tools/words"
)

func resetCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "reset LESSON",
		Short: "Start a lesson again, and keep a backup of your work",
		Args:  arguments(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			s := newSetup(cmd)
			e, err := s.named(args)
			if err != nil {
				return err
			}
			w, err := workspace.Find()
			if err != nil {
				return err
			}
			ready, err := withTests(cmd, s.Config, e)
			if err != nil {
				return err
			}
			changes, err := w.Restart(ready[0])
			if err != nil {
				return err
			}
			text := fmt.Sprintf("%s is as it was at the start.\n", e.ID)
			if changes.Backup != "" {
				text += "Your work is kept in:\n"
			}
			for _, path := range changes.Replaced {
				text += "  " + tutor.Near(w.Path(changes.Backup+"/"+path)) + "\n"
			}
			return show(cmd, words.Plain(text))
		},
	}
}
