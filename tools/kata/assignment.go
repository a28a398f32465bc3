package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"eightqueens/tools/config"
	"eightqueens/tools/course"
	"eightqueens/tools/grade"
	"eightqueens/tools/words"
)

// assignmentFlags adds the flags that override kata.toml.
func assignmentFlags(cmd *cobra.Command) {
	cmd.Flags().String("lessons", course.Core, "the lessons to grade, such as 01,03,maze, all or practice")
	cmd.Flags().Uint64("seed", grade.DefaultSeed, "where the larger test cases come from")
	cmd.Flags().Bool("mend", true, "search for the small change that would make a failed lesson pass")
}

// assignment returns the settings for grading the given paths, flags included.
// A kata.toml that came with them is a student's, and is not read.
func assignment(cmd *cobra.Command, graded ...string) (c config.Config, err error) {
	flags := cmd.Flags()
	if _, theirs := settingsFile(cmd, graded...); theirs {
		fmt.Fprintf(cmd.ErrOrStderr(), "Not reading the %s of the work being graded. Name your own with --config.\n", config.File)
		c, err = settingsIn(cmd, "")
	} else {
		c, err = settings(cmd)
	}
	if err != nil {
		return c, err
	}
	if flags.Changed("seed") {
		c.Seed, _ = flags.GetUint64("seed")
	}
	if flags.Changed("mend") {
		mend, _ := flags.GetBool("mend")
		c.NoMend = !mend
	}
	if c.NoMend && c.Credit.Mended > 0 {
		fmt.Fprintln(cmd.ErrOrStderr(), "Warning: the search for mends is off, so no one gets the credit for one.")
	}
	if flags.Changed("lessons") {
		list, _ := flags.GetString("lessons")
		if c.Lessons, err = c.Select(list); err != nil {
			return c, err
		}
	}
	if c.Max() == 0 {
		return c, errors.New("the lessons to grade are all worth 0; see [points] in " + config.File)
	}
	return c, nil
}

// settingsFile returns the kata.toml that kata would read, or "" if there is none.
// It is theirs if it lies in a workspace that is itself being graded, or beside a Go file that is.
func settingsFile(cmd *cobra.Command, graded ...string) (path string, theirs bool) {
	if named, _ := cmd.Flags().GetString("config"); named != "" {
		return named, false
	}
	dir := home()
	path = filepath.Join(dir, config.File)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return "", false
	}
	return path, slices.ContainsFunc(graded, func(work string) bool {
		beside := dir == "." && filepath.Ext(work) == ".go" && within(dir, filepath.Dir(work))
		return within(dir, work) || within(work, filepath.Join(dir, "lessons")) || beside
	})
}

// origin says in a sentence where the settings for grading a path come from.
func origin(cmd *cobra.Command, graded string) string {
	if path, theirs := settingsFile(cmd, graded); path != "" && !theirs {
		return "The settings are from " + words.Plain(path) + "."
	}
	return "There is no " + config.File + " of yours here, so flags and defaults apply; name one with --config."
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
