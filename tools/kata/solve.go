package main

import (
	"fmt"
	"runtime"
	"strconv"

	"github.com/spf13/cobra"

	"eightqueens/tools/solve"
)

func solverCommands() []*cobra.Command { return []*cobra.Command{solveCommand()} }

type solveOptions struct {
	method, format string
	workers        int
}

func solveCommand() *cobra.Command {
	var o solveOptions
	cmd := &cobra.Command{
		Use:   "solve N",
		Short: "Solve the puzzle of size N with a reference solver",
		Args:  arguments(1, 1),
		RunE:  o.run,
	}
	cmd.Flags().StringVar(&o.method, "method", "recursive", choices(solve.Methods))
	cmd.Flags().StringVar(&o.format, "format", "list", choices(solve.Formats))
	cmd.Flags().IntVar(&o.workers, "workers", runtime.GOMAXPROCS(0), "the most cores to use")
	return cmd
}

func (o *solveOptions) run(cmd *cobra.Command, args []string) error {
	n, err := boardSize(args[0])
	if err != nil {
		return err
	}
	method, ok := solve.Methods[o.method]
	if !ok {
		return fmt.Errorf("there is no method %q; use %s", o.method, choices(solve.Methods))
	}
	format, ok := solve.Formats[o.format]
	if !ok {
		return fmt.Errorf("there is no format %q; use %s", o.format, choices(solve.Formats))
	}
	if o.workers < 1 {
		return fmt.Errorf("--workers is %d; give 1 or more", o.workers)
	}
	return solve.Write(cmd.Context(), cmd.OutOrStdout(), n, method, format)
}

func boardSize(text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 || n > solve.MaxN {
		return 0, fmt.Errorf("N is %q; give a whole number from 1 to %d", text, solve.MaxN)
	}
	return n, nil
}
