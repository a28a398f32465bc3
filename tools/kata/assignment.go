package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"eightqueens/tools/config"
	"eightqueens/tools/course"
	"eightqueens/tools/grade"
	"eightqueens/tools/workspace"
)

// assignmentFlags adds the flags that override kata.toml.
func assignmentFlags(cmd *cobra.Command) {
	cmd.Flags().String("lessons", course.Core, "the lessons to grade, such as 01,03,resume or all")
	cmd.Flags().Uint64("seed", grade.DefaultSeed, "where the larger test cases come from")
}

// assignment returns the settings for grading the given paths, flags included.
// A kata.toml that came with them is a student's, and is not read.
func assignment(cmd *cobra.Command, graded ...string) (c config.Config, err error) {
	flags := cmd.Flags()
	if named, _ := flags.GetString("config"); named == "" && insideTheWork(cmd, graded) {
		c = config.Default()
	} else if c, err = settings(cmd); err != nil {
		return c, err
	}
	if flags.Changed("seed") {
		c.Seed, _ = flags.GetUint64("seed")
	}
	if flags.Changed("lessons") {
		list, _ := flags.GetString("lessons")
		if c.Lessons, err = course.Select(list); err != nil {
			return c, err
		}
	}
	if c.Max() == 0 {
		return c, errors.New("the lessons to grade are all worth 0; see [points] in " + config.File)
	}
	return c, nil
}

// insideTheWork reports whether the workspace that kata is run in is itself being
// graded. If so, it says that any settings there are passed over.
func insideTheWork(cmd *cobra.Command, graded []string) bool {
	w, err := workspace.Find()
	for _, path := range graded {
		if err != nil || !within(string(w), path) && !within(path, filepath.Join(string(w), "lessons")) {
			continue
		}
		if _, err := os.Stat(filepath.Join(string(w), config.File)); err == nil {
			fmt.Fprintf(cmd.ErrOrStderr(), "Not reading the %s of the work being graded. Name your own with --config.\n", config.File)
		}
		return true
	}
	return false
}

// within reports whether path, which need not exist, is dir or lies below it,
// however the two are spelled.
func within(path, dir string) bool {
	target, err := os.Stat(dir)
	if err != nil {
		return false
	}
	for path, _ = filepath.Abs(path); ; path = filepath.Dir(path) {
		if resolved, err := filepath.EvalSymlinks(path); err == nil {
			path = resolved
		}
		if info, err := os.Stat(path); err == nil && os.SameFile(info, target) {
			return true
		}
		if path == filepath.Dir(path) {
			return false
		}
	}
}
