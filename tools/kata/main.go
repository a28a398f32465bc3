// Kata teaches backtracking: it checks a learner's lessons, grades submissions
// and runs the reference solvers. Each command has a file of its own.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/spf13/cobra"

	"eightqueens/tools/words"
)

// Exit codes.
const (
	passed      = 0
	fellShort   = 1
	troubled    = 2 // a wrong call, unreadable input, or a fault of the kit
	interrupted = 130
)

// errFellShort ends a command that has already shown what is wrong with the work.
var errFellShort = errors.New("the work falls short")

func main() { os.Exit(run()) }

func run() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	switch err := rootCommand().ExecuteContext(ctx); {
	case err == nil:
		return passed
	case ctx.Err() != nil:
		return interrupted
	case errors.Is(err, errFellShort):
		return fellShort
	default:
		fmt.Fprintln(os.Stderr, "kata:", words.Plain(err.Error()))
		return troubled
	}
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "kata",
		Short:         "Learn backtracking by writing it, one tested lesson at a time",
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})
	root.PersistentFlags().String("config", "", "read the assignment's settings from this `FILE`, not kata.toml")
	cobra.EnableCommandSorting = false
	group := func(title string, commands []*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title})
		for _, cmd := range commands {
			cmd.GroupID = title
		}
		root.AddCommand(commands...)
	}
	group("Learn:", learnerCommands())
	group("Watch a search:", slices.Concat(replayCommands(), solverCommands()))
	group("Teach:", instructorCommands())
	return root
}

// arguments accepts from least to most arguments, and otherwise shows the usage.
func arguments(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least || len(args) > most {
			return fmt.Errorf("got %s; the usage is: %s", words.Count(len(args), "argument"), cmd.UseLine())
		}
		return nil
	}
}
