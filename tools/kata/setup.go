package main

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/spf13/cobra"

	"eightqueens/tools/build"
	"eightqueens/tools/config"
	"eightqueens/tools/grade"
	"eightqueens/tools/submission"
	"eightqueens/tools/tutor"
	"eightqueens/tools/workspace"
)

// settings reads the file that --config names, or else the kata.toml of the
// workspace that kata is run in, if it has one.
func settings(cmd *cobra.Command) (config.Config, error) {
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
	return grade.Grader{Toolchain: toolchain, Seed: c.Seed, Points: c.Points}, err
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
