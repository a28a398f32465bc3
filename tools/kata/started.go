package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"eightqueens/tools/course"
)

// startedCommand tells "make test" whether there is anything to grade.
func startedCommand() *cobra.Command {
	return &cobra.Command{
		Use:    "started",
		Short:  "Name the lessons that differ from their stubs",
		Hidden: true,
		Args:   arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			work, err := currentWork()
			if err != nil {
				return err
			}
			for _, l := range course.All() {
				if files := work.Lessons[l.ID()].Files; files == nil || l.Started(files) {
					fmt.Fprintln(cmd.OutOrStdout(), l)
				}
			}
			return nil
		},
	}
}
