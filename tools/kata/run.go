package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"eightqueens/tools/internal/show/profile"
	"eightqueens/tools/internal/show/target"
	"eightqueens/tools/judge"
)

func runCommand() *cobra.Command {
	var call string
	cmd := &cobra.Command{
		Use:   "run (LESSON | FILE.go | FOLDER)",
		Short: "Make one call of your code, and show all that it prints and gives",
		Long: `Run makes one call of a lesson, a problem, a Go file or a package. It shows what
the code prints, then its results, and any argument that it changed in place.`,
		Example: "  kata run 12 --call \"Permutations([]int{1, 1, 2})\"\n  kata run fib.go --call \"fib(30)\"",
		Args:    arguments(1, 1),
		RunE:    func(cmd *cobra.Command, args []string) error { return runCall(cmd, args[0], call) },
	}
	cmd.Flags().StringVar(&call, "call", "", "make this `CALL`, written in Go (default: main(), or one from the lesson's checks)")
	return cmd
}

func runCall(cmd *cobra.Command, name, given string) error {
	s := newSetup(cmd)
	g, err := s.grader()
	if err != nil {
		return err
	}
	sub, err := s.subject(g, name)
	if err != nil {
		return err
	}
	call, err := sub.call(given, func(s judge.Sample) string { return s.Literal })
	if err != nil {
		return sub.explain(cmd, err)
	}
	program, err := target.Prepare(cmd.Context(), g.Toolchain, sub.Target, call)
	if err != nil {
		return sub.explain(cmd, err)
	}
	outcome, err := profile.Run(cmd.Context(), g.Toolchain, program, cmd.OutOrStdout())
	if err != nil {
		return sub.explain(cmd, err)
	}
	if outcome.Fault != nil {
		fmt.Fprint(cmd.OutOrStdout(), sub.locate(outcome.Text(program.Call)))
		return errFellShort
	}
	return show(cmd, outcome.Text(program.Call))
}
