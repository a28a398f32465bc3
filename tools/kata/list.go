package main

import (
	"github.com/spf13/cobra"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/learn/tutor"
)

func listCommand() *cobra.Command {
	return &cobra.Command{
		Use:       "list [practice]",
		Short:     "List the lessons and problems, and how far you are with each",
		Args:      arguments(0, 1),
		ValidArgs: []cobra.Completion{"practice"},
		RunE:      list,
	}
}

func list(cmd *cobra.Command, args []string) error {
	t, work, err := newSetup(cmd).tutor()
	listed := t.Catalogue
	if err == nil && len(args) > 0 {
		listed, err = t.Catalogue.Select(args[0])
	}
	if err != nil {
		return err
	}
	progress, err := t.Progress(cmd.Context(), work)
	if err != nil {
		return err
	}
	l := progress.Open(t.Order().Where(listed.Has))
	text := t.ListOf(progress, listed, l) + "\n"
	if len(args) == 0 && l != nil && progress.Open(course.Lessons()) == nil {
		text += tutor.Finished + "\n\n"
	}
	if l == nil {
		l = progress.Open(t.Order())
	}
	if l == nil {
		return show(cmd, text+t.Farewell(work))
	}
	return show(cmd, text+t.Next(progress[l]))
}
