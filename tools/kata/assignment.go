package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"eightqueens/tools/internal/config"
	"eightqueens/tools/internal/course"
	"eightqueens/tools/words"
)

// assignmentFlags adds the flags that override kata.toml.
func assignmentFlags(cmd *cobra.Command) {
	cmd.Flags().String("lessons", course.Core, "the lessons to grade, such as 01,03,maze, all, practice or further")
	cmd.Flags().Uint64("seed", config.DefaultSeed, "where the larger test cases come from")
	cmd.Flags().Bool("mend", true, "search for the small change that would make a failed lesson pass")
}

// assignment returns the settings for grading the given paths, flags included.
func assignment(cmd *cobra.Command, graded ...string) (config.Config, error) {
	source := config.NewSource()
	path, theirs := settingsFile(cmd, graded...)
	if theirs {
		fmt.Fprintln(cmd.ErrOrStderr(), notReadingTheirs)
	} else if path != "" {
		if err := source.Read(path); err != nil {
			return config.Config{}, err
		}
	}
	applyFlags(cmd, &source)
	return loadAssignment(cmd, source)
}

// A kata.toml that came with the work is a student's.
const notReadingTheirs = "Not reading the " + config.File + " of the work being graded. Name your own with --config."

// applyFlags overrides source with the flags that are given.
func applyFlags(cmd *cobra.Command, source *config.Source) {
	flags := cmd.Flags()
	if flags.Changed("problems") {
		source.Problems, _ = flags.GetStringArray("problems")
	}
	if lessons, _ := flags.GetString("lessons"); flags.Changed("lessons") {
		source.Flags.Lessons = &lessons
	}
	if seed, _ := flags.GetUint64("seed"); flags.Changed("seed") {
		source.Flags.Seed = &seed
	}
	if mend, _ := flags.GetBool("mend"); flags.Changed("mend") {
		source.Flags.Mend = &mend
	}
}

// loadAssignment returns the settings of a source, and warns of those that have no effect.
func loadAssignment(cmd *cobra.Command, source config.Source) (config.Config, error) {
	file, err := source.Load()
	if err != nil {
		return file, err
	}
	c, err := source.Flags.Apply(file)
	if err != nil {
		return c, err
	}
	warnOfUnusedPoints(cmd, file, c.Lessons)
	if !c.Mend && c.Credit.Mended > 0 && c.Credit.Mended != config.Default().Credit.Mended {
		fmt.Fprintln(cmd.ErrOrStderr(), "Warning: the search for mends is off, so no one gets the credit for one.")
	}
	if c.Max() == 0 {
		return c, errors.New("the lessons to grade are all worth 0; see [points] in " + config.File)
	}
	return c, nil
}

// warnOfUnusedPoints warns of points for lessons that are neither set in a file nor asked for.
func warnOfUnusedPoints(cmd *cobra.Command, file config.Config, asked []*course.Exercise) {
	for _, l := range file.Unset() {
		if !slices.Contains(asked, l) {
			fmt.Fprint(cmd.ErrOrStderr(), words.Wrap(fmt.Sprintf("Warning: %s has points, but is not among the lessons that are set. "+
				"Add it to lessons, or delete its line under [points].", l), ""))
		}
	}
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
