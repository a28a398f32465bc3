package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/spf13/cobra"

	"eightqueens/tools/config"
	"eightqueens/tools/course"
	"eightqueens/tools/words"
	"eightqueens/tools/workspace"
)

func handoutCommand() *cobra.Command {
	var lessons string
	cmd := &cobra.Command{
		Use:   "handout DIR",
		Short: "Write the students' copy: no reference, hidden test or seed",
		Args:  arguments(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			c, err := settings(cmd)
			if err == nil && cmd.Flags().Changed("lessons") {
				c.Lessons, err = config.Select(lessons)
			}
			if err != nil {
				return err
			}
			if err := handOut(args[0], c); err != nil {
				return err
			}
			return show(cmd, words.Wrap(words.Plain(fmt.Sprintf("Wrote the students' copy to %s. It sets %s.\n\n"+
				"It holds no reference, hidden test or seed. But the references are public, and are part of kata itself, "+
				"so the kit checks work, not authorship.", args[0], strings.Join(course.IDs(c.Lessons), ", "))), ""))
		},
	}
	cmd.Flags().StringVar(&lessons, "lessons", course.Core, "the lessons to set, such as 01,03,resume or all")
	return cmd
}

// handOut takes only a vacant folder, so that no solved lesson can be in it.
func handOut(dir string, c config.Config) error {
	if err := workspace.Vacant(dir); err != nil {
		return err
	}
	var mend *bool // an older kata knows no such key, so it is left out where it can be
	if c.NoMend {
		mend = new(false)
	}
	assignment, err := toml.Marshal(struct {
		Lessons   string                    `toml:"lessons"`
		Solutions bool                      `toml:"solutions"`
		Mend      *bool                     `toml:"mend,omitempty"`
		Points    map[course.Lesson]float64 `toml:"points,omitempty"`
		Credit    config.Credit             `toml:"credit,omitempty"`
	}{strings.Join(course.IDs(c.Lessons), ","), c.Solutions, mend, c.Points, c.Credit})
	if err != nil {
		return err
	}
	if _, err := workspace.Init(dir); err != nil {
		return err
	}
	const note = "# Your assignment. Changing this file does not change your grade.\n"
	return os.WriteFile(filepath.Join(dir, config.File), append([]byte(note), assignment...), 0o644)
}
