package main

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/learn/tutor"
	"eightqueens/tools/internal/learn/workspace"
	"eightqueens/tools/words"
)

func initCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "init DIR",
		Short: "Lay out the lessons in a new folder, or update the ones there",
		Args:  arguments(1, 1),
		RunE:  initialize,
	}
}

func initialize(cmd *cobra.Command, args []string) error {
	dir, flags := args[0], givenFlags(cmd)
	s := setupIn(cmd, dir)
	if s.fault != nil && (cmd.Flags().Changed("problems") || workspace.Workspace(dir).IsHandout()) {
		return s.fault
	}
	if s.fault != nil {
		fmt.Fprintln(cmd.ErrOrStderr(), "Warning: going on with what is built in, because of", explain(s.fault))
	}
	if w := workspace.Workspace(dir); s.Only && w.IsHandout() {
		return refill(cmd, w, s)
	}
	exercises, err := withTests(cmd, s.Config, s.Catalogue...)
	if err != nil {
		return err
	}
	fresh := workspace.Vacant(dir) == nil
	changes, err := workspace.LayOut(dir, exercises)
	if err != nil {
		return err
	}
	if !fresh {
		return show(cmd, words.Plain(updated(dir, changes)))
	}
	lessons := countLessons(s.Catalogue)
	text := fmt.Sprintf("Laid out %s and %s in %s.\n\n", words.Count(lessons, "lesson"), words.Count(len(exercises)-lessons, "problem"), dir)
	if filepath.Clean(dir) == "." {
		return show(cmd, words.Plain(text+"  Next: "+tutor.Program()+" watch"+tutor.Words(flags)+"\n"))
	}
	for i := 1; i < len(flags); i += 2 { // the paths have to hold in dir too
		flags[i], _ = filepath.Abs(flags[i])
	}
	return show(cmd, words.Plain(text+"  Next: cd "+tutor.Quote(dir)+"\n  Then: "+tutor.ProgramIn(dir)+" watch"+tutor.Words(flags)+"\n"))
}

// refill updates a handout that holds only what is set, and in which all else is the instructor's.
func refill(cmd *cobra.Command, w workspace.Workspace, s setup) error {
	changes, err := w.Refill(s.Lessons)
	if err != nil {
		return err
	}
	return show(cmd, words.Plain(updated(string(w), changes)))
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

func countLessons(all course.Catalogue) int {
	return len(all.Where(func(e *course.Exercise) bool { return e.Noun() == "lesson" }))
}
