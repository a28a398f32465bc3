package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/spf13/cobra"

	"eightqueens/tools/build"
	"eightqueens/tools/config"
	"eightqueens/tools/course"
	"eightqueens/tools/grade"
	"eightqueens/tools/submission"
	"eightqueens/tools/tutor"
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
	var asked []course.Lesson
	if flag.Changed {
		asked, _ = c.Select(flag.Value.String()) // the command reports a wrong list
	}
	warnOfUnusedPoints(cmd, c, asked)
	return c, nil
}

func readSettings(cmd *cobra.Command) (config.Config, error) { return settingsIn(cmd, home()) }

// home returns the folder whose kata.toml holds: the workspace that kata is run in,
// or else the current folder.
func home() string {
	w, _ := workspace.Find()
	return cmp.Or(string(w), ".")
}

// settingsIn reads the file that --config names, or else the kata.toml in dir, if
// there is one. It loads the folders that --problems names.
func settingsIn(cmd *cobra.Command, dir string) (config.Config, error) {
	source := config.NewSource()
	source.Problems, _ = cmd.Flags().GetStringArray("problems")
	named, _ := cmd.Flags().GetString("config")
	err := source.Read(cmp.Or(named, filepath.Join(dir, config.File)))
	if err != nil && (named != "" || !errors.Is(err, fs.ErrNotExist)) {
		return config.Config{}, err
	}
	return source.Load()
}

// givenFlags returns the flags of this run that decide which problems kata knows.
func givenFlags(cmd *cobra.Command) (args []string) {
	if path, _ := cmd.Flags().GetString("config"); path != "" {
		args = []string{"--config", path}
	}
	problems, _ := cmd.Flags().GetStringArray("problems")
	for _, dir := range problems {
		args = append(args, "--problems", dir)
	}
	return args
}

// newGrader returns the grader that every command uses.
func newGrader(cmd *cobra.Command, c config.Config) (grade.Grader, error) {
	toolchain, err := build.Open(cmd.Context(), func() {
		fmt.Fprintln(cmd.ErrOrStderr(), "Getting the compiler ready. This happens once.")
	})
	if err == nil {
		toolchain.Catalogue = c.Catalogue
	}
	return grade.Grader{Toolchain: toolchain, Seed: c.Seed, Points: c.Points, Mend: !c.NoMend, Credit: c.Credit.Mended, TestCredit: c.Credit.Tests}, err
}

// currentWork reads the workspace that kata is run in.
func currentWork(c config.Config) (submission.Submission, error) {
	w, err := workspace.Find()
	if err != nil {
		return submission.Submission{}, err
	}
	return w.Work(c.Catalogue)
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
	t.Flags = givenFlags(cmd)
	work, err = t.Work()
	return t, work, err
}
