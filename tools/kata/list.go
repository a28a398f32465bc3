package main

import (
	"github.com/spf13/cobra"

	"eightqueens/tools/tutor"
)

func listCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "list",
		Short: "List the lessons, and how far you are with each",
		Args:  arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			t, work, err := newTutor(cmd)
			if err != nil {
				return err
			}
			progress, err := t.Progress(cmd.Context(), work)
			if err != nil {
				return err
			}
			l, next := progress.Open(t.Order()), tutor.Finished+"\n"
			if l != "" {
				next = t.Next(progress[l])
			}
			return show(cmd, t.List(progress, l)+"\n"+next)
		},
	}
}
