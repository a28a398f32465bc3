package main

import (
	"cmp"
	"fmt"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/learn/tutor"
	"eightqueens/tools/internal/learn/watch"
	"eightqueens/tools/internal/mark/report"
	"eightqueens/tools/internal/submission"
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
			s := newSetup(cmd)
			first, err := s.named(args)
			if err != nil {
				return err
			}
			t, work, err := s.tutor()
			if err != nil {
				return err
			}
			if interactive() {
				return watch.Run(cmd.Context(), t, work, first)
			}
			progress, err := t.Progress(cmd.Context(), work)
			if err != nil {
				return err
			}
			return show(cmd, standing(t, work, progress, cmp.Or(first, progress.Open(t.Order()))))
		},
	}
}

// standing is all of the loop that makes sense off a terminal: where the learner
// is, and what to do next.
func standing(t tutor.Tutor, work submission.Submission, progress tutor.Progress, l *course.Exercise) string {
	if l == nil {
		return t.List(progress, nil) + "\n" + t.Farewell(work)
	}
	summary := t.Summary(progress, t.Part(l))
	if progress.Open(tutor.Basics()) == nil {
		summary += "\n" + tutor.Finished
	} else if progress.Open(t.Lessons) == nil {
		summary += "\n" + tutor.Extra
	}
	return fmt.Sprintf("%s\n\n%s\n%s", summary, report.Lesson(progress[l]), t.Next(progress[l]))
}

// interactive reports whether a command can take over the screen.
func interactive() bool {
	return isTerminal(os.Stdin) && isTerminal(os.Stdout) && os.Getenv("TERM") != "dumb"
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }
