package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/learn/tutor"
)

func listCommand() *cobra.Command {
	return &cobra.Command{
		Use:       "list [practice|further]",
		Short:     "List the lessons and problems, and how far you are with each",
		Args:      arguments(0, 1),
		ValidArgs: []cobra.Completion{"practice", "further"},
		RunE:      list,
	}
}

func list(cmd *cobra.Command, args []string) error {
	t, work, err := newSetup(cmd).tutor()
	if err != nil {
		return err
	}
	listed := t.Listed()
	if len(args) > 0 {
		asked, err := t.Catalogue.Select(args[0])
		if err != nil {
			return err
		}
		listed = listed.Where(asked.Has)
	}
	if len(listed) == 0 {
		return fmt.Errorf("your assignment has none of %s; see kata list", args[0])
	}
	progress, err := t.Progress(cmd.Context(), work)
	if err != nil {
		return err
	}
	l := progress.Open(t.Order().Where(listed.Has))
	text := t.ListOf(progress, listed, l) + "\n"
	if len(args) == 0 && l != nil && l.Kind == course.Practice && progress.Open(tutor.Basics()) == nil {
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
