package main

import (
	"fmt"

	"github.com/spf13/cobra"
)

// startedCommand tells "make test" whether there is anything to grade.
func startedCommand() *cobra.Command {
	return &cobra.Command{
		Use:    "started",
		Short:  "Name the lessons that differ from their stubs",
		Hidden: true,
		Args:   arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			c, _ := readSettings(cmd) // grading reports a fault in them
			work, err := currentWork(c)
			if err != nil {
				return err
			}
			for _, e := range c.Catalogue.Exercises() {
				if files := work.Lessons[e.ID()].Files; files == nil && !e.IsProblem() || e.Started(files) {
					fmt.Fprintln(cmd.OutOrStdout(), e.ID())
				}
			}
			return nil
		},
	}
}
