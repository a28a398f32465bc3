package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/BurntSushi/toml"
	"github.com/spf13/cobra"

	"eightqueens/tools/internal/config"
	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/disk"
	"eightqueens/tools/internal/learn/workspace"
	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/internal/mark/problem"
	"eightqueens/tools/words"
)

func handoutCommand() *cobra.Command {
	var lessons string
	var h handout
	cmd := &cobra.Command{
		Use:   "handout DIR",
		Short: "Write the students' copy: no reference, hidden test or seed",
		Args:  arguments(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			s := newSetup(cmd)
			c, err := s.Config, s.fault
			if err == nil && cmd.Flags().Changed("lessons") {
				c.Lessons, err = c.Catalogue.Select(lessons)
			}
			if err != nil {
				return err
			}
			warnOfUnusedPoints(cmd, s.Config, c.Lessons)
			c.Only = c.Only || h.only
			if err := h.write(cmd, args[0], c.Shareable()); err != nil {
				return err
			}
			return show(cmd, words.Wrap(words.Plain(h.summary(args[0], c)), ""))
		},
	}
	cmd.Flags().StringVar(&lessons, "lessons", course.Core, "the lessons to set, such as 01,03,maze, all, practice or further")
	cmd.Flags().BoolVar(&h.only, "only", false, "write just the exercises that are set, and the lessons that they import")
	cmd.Flags().BoolVar(&h.hints, "hints", false, "hand out the hints of your own problems too")
	cmd.Flags().StringVar(&h.address, "kata-at", "", "the address at which students get kata, for the README")
	return cmd
}

// A handout is the choices that are made for the students' copy alone.
type handout struct {
	only, hints bool
	address     string
}

func (h handout) summary(dir string, c config.Config) string {
	text := fmt.Sprintf("Wrote the students' copy to %s. It sets %s.\n\n"+
		"It holds no reference, hidden test or seed. But the references are public, and are part of kata itself, "+
		"so the kit checks work, not authorship.", dir, strings.Join(course.IDs(c.Lessons), ", "))
	if imported := c.Lessons.WithImports()[len(c.Lessons):]; c.Only && len(imported) > 0 {
		text += "\n\nIt also has what those import: " + strings.Join(course.IDs(imported), ", ") + "."
	}
	has := "statement, stub and visible test"
	if h.hints {
		has = "statement, hints, stub and visible test"
	}
	for _, e := range c.Catalogue.Private() {
		if slices.Contains(c.Lessons, e) {
			text += fmt.Sprintf("\n\nYour own %s stays private: the copy has only its %s. Hand out the hidden folder %s too.", e.ID, has, problemsDir)
		} else {
			text += fmt.Sprintf("\n\nYour own %s is not among the lessons, so it is left out.", e.ID)
		}
	}
	return text
}

// problemsDir holds the students' copies of loaded problems. It is hidden, so that
// no one takes a stub there for the file to fill in.
const problemsDir = ".problems"

// write takes only a vacant folder, so that no solved lesson can be in it.
func (h handout) write(cmd *cobra.Command, dir string, c config.Config) error {
	if err := workspace.Vacant(dir); err != nil {
		return err
	}
	if _, err := os.Lstat(filepath.Join(dir, problemsDir)); err == nil {
		return fmt.Errorf("%s already holds %s; name a new or empty folder", dir, problemsDir)
	}
	copies := fstest.MapFS{}
	if err := eachLoaded(cmd, c, c.Lessons, func(g grade.Grader, e *course.Exercise) error {
		if hints := e.Page("hints.md"); h.hints && hints != nil {
			copies[e.ID+"/hints.md"] = &fstest.MapFile{Data: hints}
		}
		return problem.HandOut(cmd.Context(), g.Toolchain, e, copies)
	}); err != nil {
		return err
	}
	theirs := course.BuiltIn()
	problems := ""
	if len(copies) > 0 {
		problems = problemsDir
		err := os.CopyFS(filepath.Join(dir, problems), copies)
		if err == nil {
			theirs, err = theirs.Load(filepath.Join(dir, problems))
		}
		if err != nil {
			return err
		}
	}
	if c.Only {
		needed := course.IDs(c.Lessons.WithImports())
		theirs = theirs.Where(func(e *course.Exercise) bool { return slices.Contains(needed, e.ID) })
	}
	if _, err := workspace.LayOut(dir, theirs); err != nil {
		return err
	}
	if err := workspace.Workspace(dir).Introduce(c.Lessons, h.address); err != nil {
		return err
	}
	return writeAssignment(dir, c, problems)
}

func writeAssignment(dir string, c config.Config, problems string) error {
	var mend *bool // only what is not the default is written
	if !c.Mend {
		mend = new(false)
	}
	var credit *config.Credit
	if c.Credit != config.Default().Credit {
		credit = &c.Credit
	}
	assignment, err := toml.Marshal(struct {
		Lessons   string             `toml:"lessons"`
		Only      bool               `toml:"only,omitempty"`
		Solutions bool               `toml:"solutions"`
		Mend      *bool              `toml:"mend,omitempty"`
		Problems  string             `toml:"problems,omitempty"`
		Points    map[string]float64 `toml:"points,omitempty"`
		Credit    *config.Credit     `toml:"credit,omitempty"`
	}{strings.Join(course.IDs(c.Lessons), ","), c.Only, c.Solutions, mend, problems, c.Points, credit})
	if err != nil {
		return err
	}
	return disk.WriteFile(filepath.Join(dir, config.File), append([]byte(workspace.HandoutNote), assignment...), 0o644)
}
