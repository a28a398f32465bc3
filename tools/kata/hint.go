package main

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"

	"eightqueens/tools/internal/learn/workspace"
	"eightqueens/tools/internal/mark/grade"
)

func hintCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "hint [LESSON]",
		Short: "Show the hints that fit your code, one more each time",
		Args:  arguments(0, 1),
		RunE:  hint,
	}
}

func hint(cmd *cobra.Command, args []string) error {
	s := newSetup(cmd)
	l, err := s.chosen(args)
	if err != nil {
		return err
	}
	t, work, graded, err := s.checked([]string{l.ID})
	if err == nil {
		graded, err = t.Explain(cmd.Context(), work, graded)
	}
	if err != nil { // the general hints need neither Go nor a grade
		graded = grade.Lesson{ID: l.ID}
		t.Config = s.Config
		t.Workspace, err = workspace.Find()
		if err != nil || cmd.Context().Err() != nil {
			return cmp.Or(cmd.Context().Err(), err)
		}
	}
	hints, left, err := t.Hints(graded)
	if err != nil {
		return err
	}
	next := "That was the last hint."
	if left > 0 {
		next = "Try again first. For one more hint: `" + t.Command("hint", l) + "`"
	} else if hints == nil {
		next = "This problem has no hints."
	}
	return showPage(cmd, "# "+l.ID+"\n\n"+strings.Join(hints, "")+next)
}
