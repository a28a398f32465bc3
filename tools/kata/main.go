// Kata teaches backtracking: it checks a learner's lessons, grades submissions
// and runs the reference solvers. Each command has a file of its own.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"regexp"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"eightqueens/tools/internal/learn/tutor"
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
		fmt.Fprintln(os.Stderr, "kata:", explain(err))
		return troubled
	}
}

// explain words an error. A command that it says to see or run works as typed.
func explain(err error) string {
	kata := tutor.Program()
	return words.Plain(strings.NewReplacer("see kata ", "see "+kata+" ", "run kata ", "run "+kata+" ").Replace(err.Error()))
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "kata",
		Short:         "Learn backtracking by writing it, one tested lesson at a time",
		Version:       describeBuild(),
		Args:          noSuchCommand,
		RunE:          func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
		SilenceUsage:  true,
		SilenceErrors: true,

		SuggestionsMinimumDistance: 2,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		if negative := regexp.MustCompile(`^unknown shorthand flag: .* in (-\d+)$`).FindStringSubmatch(err.Error()); negative != nil {
			err = fmt.Errorf("%s is negative, and numbers here start at 1", negative[1])
		}
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})
	root.PersistentFlags().String("config", "", "read the settings from this `FILE`, not kata.toml")
	root.PersistentFlags().StringArray("problems", nil, "add each problem folder in this `DIR`")
	cobra.EnableCommandSorting = false
	group := func(title string, commands []*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title})
		for _, cmd := range commands {
			cmd.GroupID = title
			completeLessons(cmd)
		}
		root.AddCommand(commands...)
	}
	group("Learn:", learnerCommands())
	group("Watch a search:", slices.Concat(replayCommands(), solverCommands()))
	group("Teach:", append(instructorCommands(), handoutCommand(), newCommand(), vetCommand()))
	return root
}

func noSuchCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if near := root.SuggestionsFor(args[0]); len(near) > 0 {
		return fmt.Errorf("there is no command %q; did you mean %s?", args[0], near[0])
	}
	return fmt.Errorf("there is no command %q; see kata --help", args[0])
}

// completeLessons has the shell offer the lessons wherever cmd takes one: as the
// argument that its usage calls LESSON, or in the flag --lessons.
func completeLessons(cmd *cobra.Command) {
	offer := func(typed string) (offers []cobra.Completion) {
		done := typed[:strings.LastIndex(typed, ",")+1]
		for _, l := range newSetup(cmd).Catalogue {
			for _, name := range []string{done + l.ID, done + l.Package()} {
				if strings.HasPrefix(name, typed) {
					offers = append(offers, cobra.CompletionWithDesc(name, l.Title()))
					break
				}
			}
		}
		return offers
	}
	if strings.Contains(cmd.Use, "LESSON") {
		cmd.ValidArgsFunction = func(_ *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
			if len(args) > 0 {
				return nil, cobra.ShellCompDirectiveNoFileComp
			}
			if strings.Contains(cmd.Use, "FILE") {
				return offer(typed), cobra.ShellCompDirectiveDefault
			}
			return offer(typed), cobra.ShellCompDirectiveNoFileComp
		}
	}
	if cmd.Flags().Lookup("lessons") != nil {
		_ = cmd.RegisterFlagCompletionFunc("lessons", func(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
			return offer(typed), cobra.ShellCompDirectiveNoFileComp
		}) // it fails only if the command has its own
	}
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
