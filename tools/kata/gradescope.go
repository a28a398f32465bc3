package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"eightqueens/tools/internal/learn/workspace"
	"eightqueens/tools/internal/teach/gradescope"
	"eightqueens/tools/words"
)

func gradescopeCommand() *cobra.Command {
	var program string
	cmd := &cobra.Command{
		Use:   "gradescope FILE.zip",
		Short: "Write an autograder for Gradescope",
		Args:  arguments(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			c, err := assignment(cmd)
			if err == nil {
				err = gradable(cmd, c)
			}
			if err != nil {
				return err
			}
			kit, _ := workspace.Find() // needed only on another system than Gradescope's
			kata, err := gradescope.Program(cmd.Context(), program, string(kit))
			if err != nil {
				return err
			}
			if err := gradescope.Write(args[0], kata, c); err != nil {
				return err
			}
			fmt.Fprint(cmd.OutOrStdout(), words.Wrap(words.Plain(fmt.Sprintf(
				"Wrote %s: %s, %g points, seed %d. Upload it under Configure Autograder, and give the assignment those points. It holds the references, so keep it from students.",
				args[0], words.Count(len(c.Lessons), "lesson"), c.Max(), c.Seed)), ""))
			return nil
		},
	}
	assignmentFlags(cmd)
	cmd.Flags().StringVar(&program, "binary", "", "pack this `FILE`, a kata for linux/amd64")
	return cmd
}
