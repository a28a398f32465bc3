package main

import (
	"cmp"
	"fmt"
	"math"
	"runtime"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"eightqueens/tools/internal/solve"
)

func solverCommands() []*cobra.Command { return []*cobra.Command{solveCommand(), raceCommand()} }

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
	cmd.Flags().StringVar(&o.format, "format", "", "count, "+choices(solve.Formats)+" (default list, or count if the method only counts)")
	workersFlag(cmd, &o.workers)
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
	if err := checkWorkers(o.workers); err != nil {
		return err
	}
	if o.format == "count" || o.format == "" && method.Visit == nil {
		return o.count(cmd, n, method.Counter())
	}
	format, ok := solve.Formats[cmp.Or(o.format, "list")]
	if !ok {
		return fmt.Errorf("there is no format %q; use count, %s", o.format, choices(solve.Formats))
	}
	if method.Visit == nil {
		return fmt.Errorf("the method %s only counts; leave out --format %s, or use --method recursive", o.method, o.format)
	}
	return solve.Write(cmd.Context(), cmd.OutOrStdout(), n, method, format)
}

// count prints the number of solutions. A count that is cut short prints none.
func (o *solveOptions) count(cmd *cobra.Command, n int, counter solve.Counter) error {
	var done atomic.Uint64 // the bits of a float64
	stop := showStatus(func(elapsed time.Duration) string {
		return solve.Status(math.Float64frombits(done.Load()), elapsed.Seconds())
	})
	total, err := counter(cmd.Context(), n, o.workers, func(share float64) { done.Store(math.Float64bits(share)) })
	stop()
	if err == nil {
		_, err = fmt.Fprintln(cmd.OutOrStdout(), total)
	}
	return err
}

func workersFlag(cmd *cobra.Command, workers *int) {
	cmd.Flags().IntVar(workers, "workers", runtime.GOMAXPROCS(0), "the most cores to use")
}

func checkWorkers(workers int) error {
	if workers < 1 {
		return fmt.Errorf("--workers is %d; give 1 or more", workers)
	}
	return nil
}

func boardSize(text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 || n > solve.MaxN {
		return 0, fmt.Errorf("the size N is %q; give a whole number from 1 to %d", text, solve.MaxN) //nolint:staticcheck // N is the name of the argument
	}
	return n, nil
}
