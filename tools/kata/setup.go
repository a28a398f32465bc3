package main

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"eightqueens/tools/build"
	"eightqueens/tools/config"
	"eightqueens/tools/grade"
	"eightqueens/tools/submission"
	"eightqueens/tools/tutor"
	"eightqueens/tools/words"
	"eightqueens/tools/workspace"
)

// settings returns what holds for cmd before its flags. A command that sets or
// grades an assignment, and so takes --lessons, warns of points that count for nothing.
func settings(cmd *cobra.Command) (config.Config, error) {
	c, err := readSettings(cmd)
	flag := cmd.Flags().Lookup("lessons")
	if err != nil || flag == nil {
		return c, err
	}
	asked, _ := config.Select(flag.Value.String()) // the command reports a wrong list
	for _, l := range c.Unset() {
		if !flag.Changed || !slices.Contains(asked, l) {
			fmt.Fprint(cmd.ErrOrStderr(), words.Wrap(fmt.Sprintf("Warning: %s has points, but is not among the lessons that are set. "+
				"Add it to lessons, or delete its line under [points].", l), ""))
		}
	}
	return c, nil
}

// readSettings reads the file that --config names, or else the kata.toml of the
// workspace that kata is run in, if it has one.
func readSettings(cmd *cobra.Command) (config.Config, error) {
	if path, _ := cmd.Flags().GetString("config"); path != "" {
		return config.Load(path)
	}
	if w, err := workspace.Find(); err == nil {
		if c, err := config.Load(filepath.Join(string(w), config.File)); !errors.Is(err, fs.ErrNotExist) {
			return c, err
		}
	}
	return config.Default(), nil
}

// newGrader returns the grader that every command uses.
func newGrader(cmd *cobra.Command, c config.Config) (grade.Grader, error) {
	toolchain, err := build.Open(cmd.Context(), func() {
		fmt.Fprintln(cmd.ErrOrStderr(), "Getting the compiler ready. This happens once.")
	})
	return grade.Grader{Toolchain: toolchain, Seed: c.Seed, Points: c.Points, Mend: !c.NoMend, Credit: c.Credit.Mended}, err
}

// currentWork reads the workspace that kata is run in.
func currentWork() (submission.Submission, error) {
	w, err := workspace.Find()
	if err != nil {
		return submission.Submission{}, err
	}
	return w.Read()
}

// newTutor returns the tutor of the workspace that kata is run in, and the work there.
func newTutor(cmd *cobra.Command) (t tutor.Tutor, work submission.Submission, err error) {
	if t.Workspace, err = workspace.Find(); err != nil {
		return t, work, err
	}
	if t.Config, err = settings(cmd); err != nil {
		return t, work, err
	}
	if t.Grader, err = newGrader(cmd, t.Config); err != nil {
		return t, work, err
	}
	work, err = t.Workspace.Read()
	return t, work, err
}
