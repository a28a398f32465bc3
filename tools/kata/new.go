package main

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/learn/tutor"
	"eightqueens/tools/internal/learn/workspace"
	"eightqueens/tools/internal/mark/problem"
	"eightqueens/tools/words"
)

func newCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "new DIR/NAME",
		Short:   "Write a small working problem, to make your own from",
		Example: "  kata new exam/rooks",
		Args:    arguments(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			dir := args[0]
			if err := workspace.Vacant(dir); err != nil {
				return err
			}
			name, err := course.NameOf(dir)
			if err == nil {
				err = problem.Start(dir, name)
			}
			if err != nil {
				return err
			}
			return show(cmd, words.Plain(fmt.Sprintf("Wrote a working problem to %s:\n\n"+
				"  %-16s the statement\n  %-16s the solution; its exported functions become the stub\n  %-16s the checks\n\n"+
				"  Next: put your own problem in their place\n  Then: %s vet %s\n",
				dir, "README.md", name+".go", course.CasesFile, tutor.Program(), tutor.Quote(filepath.Clean(dir)))))
		},
	}
}
