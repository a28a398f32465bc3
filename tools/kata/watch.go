package main

import (
	"cmp"
	"fmt"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"eightqueens/tools/course"
	"eightqueens/tools/report"
	"eightqueens/tools/submission"
	"eightqueens/tools/tutor"
	"eightqueens/tools/watch"
)

func learnerCommands() []*cobra.Command {
	return []*cobra.Command{
		watchCommand(), checkCommand(), listCommand(), readCommand(), hintCommand(),
		keepCommand(), huntCommand(), solutionCommand(), resetCommand(), initCommand(), doctorCommand(),
	}
}

func watchCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "watch [LESSON]",
		Short: "Check your work each time you save, and move on when it passes",
		Args:  arguments(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			first, err := named(cmd, args)
			if err != nil {
				return err
			}
			t, work, err := newTutor(cmd)
			if err != nil {
				return err
			}
			if interactive() {
				configFile, _ := cmd.Flags().GetString("config")
				return watch.Run(cmd.Context(), t, work, first.Lesson, configFile)
			}
			progress, err := t.Progress(cmd.Context(), work)
			if err != nil {
				return err
			}
			return show(cmd, standing(t, work, progress, cmp.Or(first.Lesson, progress.Open(t.Order()))))
		},
	}
}

// standing is all of the loop that makes sense off a terminal: where the learner
// is, and what to do next.
func standing(t tutor.Tutor, work submission.Submission, progress tutor.Progress, l course.Lesson) string {
	if l == "" {
		return t.List(progress, "") + "\n" + t.Farewell(work)
	}
	summary := t.Summary(progress, t.Exercise(l).Part())
	if progress.Open(course.All()) == "" {
		summary += "\n" + tutor.Finished
	} else if progress.Open(t.Config.Lessons) == "" {
		summary += "\n" + tutor.Extra
	}
	return fmt.Sprintf("%s\n\n%s\n%s", summary, report.Lesson(progress[l]), t.Next(progress[l]))
}

// interactive reports whether a command can take over the screen.
func interactive() bool {
	return isTerminal(os.Stdin) && isTerminal(os.Stdout) && os.Getenv("TERM") != "dumb"
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }
