package main

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"eightqueens/tools/course"
	"eightqueens/tools/tutor"
	"eightqueens/tools/words"
	"eightqueens/tools/workspace"
)

func initCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "init DIR",
		Short: "Lay out the lessons in a new folder, or update the ones there",
		Args:  arguments(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			dir := args[0]
			fresh := workspace.Vacant(dir) == nil
			changes, err := workspace.Init(dir)
			if err != nil {
				return err
			}
			if !fresh {
				return show(cmd, words.Plain(updated(dir, changes)))
			}
			text := fmt.Sprintf("Laid out %s in %s.\n\n", words.Count(len(course.All()), "lesson"), dir)
			if filepath.Clean(dir) == "." {
				text += "  Next: " + tutor.Program() + " watch\n"
			} else {
				text += "  Next: cd " + tutor.Quote(dir) + "\n  Then: " + tutor.ProgramIn(dir) + " watch\n"
			}
			return show(cmd, words.Plain(text))
		},
	}
}

func updated(dir string, changes workspace.Changes) (text string) {
	for _, path := range changes.Added {
		text += "added    " + path + "\n"
	}
	for _, path := range changes.Replaced {
		text += "renewed  " + path + "\n"
	}
	if changes.Backup != "" {
		text += "\nThe old copies, with any edits of yours, are in:\n  " + filepath.Join(dir, changes.Backup) + "\n\n"
	}
	return text + "The workspace is up to date. Your solutions were not touched.\n"
}
