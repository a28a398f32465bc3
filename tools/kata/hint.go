package main

import (
	"strings"

	"github.com/spf13/cobra"

	"eightqueens/tools/tutor"
	"eightqueens/tools/workspace"
)

func hintCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "hint [LESSON]",
		Short: "Show a lesson's hints, one more each time",
		Args:  arguments(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			l, err := chosen(cmd, args)
			if err != nil {
				return err
			}
			w, err := workspace.Find()
			if err != nil {
				return err
			}
			hints, left, err := tutor.Hints(w, l)
			if err != nil {
				return err
			}
			next := "That was the last hint."
			if left > 0 {
				next = "Try again first. For one more hint: `" + tutor.Command("hint", l) + "`"
			}
			return showPage(cmd, "# "+l.ID()+"\n\n"+strings.Join(hints, "")+next)
		},
	}
}
