package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"eightqueens/tools/internal/config"
	"eightqueens/tools/internal/teach/class"
	"eightqueens/tools/internal/teach/lms"
	"eightqueens/tools/words"
)

// A classSetup fills in a batch from the command line and, where that is silent, from
// what the output folder remembers. The batch's About says what was used.
type classSetup struct {
	cmd        *cobra.Command
	batch      *class.Batch
	remembered bool // the folder holds a class
}

func (s classSetup) say(format string, args ...any) {
	s.batch.About = append(s.batch.About, words.Plain(fmt.Sprintf(format, args...)))
}

// settings settles the file and the flags, for grading the given paths.
func (s classSetup) settings(graded []string) (err error) {
	source := &s.batch.Inputs.Settings
	named := s.cmd.Flags().Changed("config")
	if s.remembered && !named {
		err = s.earlierFile(source, graded)
	} else {
		err = s.newFile(source, graded)
	}
	if err != nil {
		return err
	}
	applyFlags(s.cmd, source)
	if flags := flagsOf(*source); flags != "" {
		s.say("The flags are %s.", flags)
	}
	s.batch.Settings, err = loadAssignment(s.cmd, *source)
	if err != nil && s.remembered && !named && source.Path == "" {
		return fmt.Errorf("%w\nThe settings are those that %s remembers. Name others with --config, and your own problems with --problems", err, s.batch.Out)
	}

	// A later run may be in another folder.
	source.Path = absolute(source.Path)
	source.Problems = slices.Clone(source.Problems)
	for i, dir := range source.Problems {
		source.Problems[i] = absolute(dir)
	}
	return err
}

// newFile reads the file that any other command would.
func (s classSetup) newFile(source *config.Source, graded []string) error {
	path, theirs := settingsFile(s.cmd, graded...)
	if theirs {
		s.say(notReadingTheirs)
	}
	if path == "" || theirs {
		source.Path = ""
		source.Text = ""
		s.say("There is no %s of yours here, so flags and defaults apply; name one with --config.", config.File)
		return nil
	}
	s.say("The settings are from %s.", path)
	return source.Read(path)
}

// earlierFile reads the file of the last run again, if it still exists.
func (s classSetup) earlierFile(source *config.Source, graded []string) error {
	path := nearby(source.Path)
	if here, theirs := settingsFile(s.cmd, graded...); here != "" && !theirs && !within(here, path) {
		defer s.say("To use %s in their place, name it with --config.", nearby(here))
	}
	switch {
	case s.batch.Inputs.SettingsLost:
		return fmt.Errorf("%s does not say which settings it was graded with; name them with --config", s.batch.Out)
	case path == "":
		s.say("The settings are those of the last run.")
		return nil
	}
	err := source.Read(path)
	if errors.Is(err, fs.ErrNotExist) {
		s.say("The settings are those of the last run, as %s is gone.", path)
		return nil
	}
	s.say("The settings are from %s, as in the last run.", path)
	return err
}

// flagsOf returns the flags of a source as they would be typed.
func flagsOf(source config.Source) string {
	var flags []string
	for _, dir := range source.Problems {
		flags = append(flags, "--problems "+nearby(dir))
	}
	if lessons := source.Flags.Lessons; lessons != nil {
		flags = append(flags, "--lessons "+*lessons)
	}
	if seed := source.Flags.Seed; seed != nil {
		flags = append(flags, fmt.Sprint("--seed ", *seed))
	}
	if mend := source.Flags.Mend; mend != nil {
		flags = append(flags, fmt.Sprint("--mend=", *mend))
	}
	return strings.Join(flags, " ")
}

// roster settles the roster and its column. An empty path or column is not given.
func (s classSetup) roster(path, column string) (err error) {
	file := &s.batch.Inputs.Roster
	earlier, _ := lms.ReadRoster(file.Data, file.Column) // nil if there was none
	switch {
	case path != "":
		s.batch.Roster, err = s.newRoster(path, column, earlier)
	case earlier != nil && !s.cmd.Flags().Changed("roster"):
		s.batch.Roster, err = s.earlierRoster(cmp.Or(column, file.Column), earlier)
	case column != "":
		return errors.New("--column names a column of the roster; give that with --roster")
	default:
		file.Path = ""
		file.Data = nil
		return nil
	}
	if err != nil {
		return fmt.Errorf("cannot use the roster %s: %w", nearby(file.Path), err)
	}
	file.Column = s.batch.Roster.Column
	s.say("The column is %q.", file.Column)
	return nil
}

func (s classSetup) newRoster(path, column string, earlier *lms.Roster) (*lms.Roster, error) {
	file := &s.batch.Inputs.Roster
	file.Path = absolute(path)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%w; check the path", fs.ErrNotExist)
	}
	if err != nil {
		return nil, err
	}
	file.Data = data
	s.say("The roster is %s.", path)
	// The column that is remembered does not hold for another class.
	if roster, err := lms.ReadRoster(data, column); err == nil && earlier != nil && !roster.SharesStudents(earlier) {
		return roster, nil
	}
	return lms.ReadRoster(data, cmp.Or(column, file.Column))
}

// earlierRoster reads the roster of the last run again, as it may have been downloaded anew.
// If the file is gone, or is now another class's, the folder's copy serves.
func (s classSetup) earlierRoster(column string, earlier *lms.Roster) (*lms.Roster, error) {
	file := &s.batch.Inputs.Roster
	path := nearby(file.Path)
	data, readErr := os.ReadFile(path)
	current, err := lms.ReadRoster(data, column)
	switch {
	case errors.Is(readErr, fs.ErrNotExist):
		s.say("The roster is that of the last run, as %s is gone.", path)
	case readErr != nil:
		return nil, readErr
	case err != nil || !current.SharesStudents(earlier):
		s.say("The roster is that of the last run, as %s is no longer a roster of this assignment.", path)
	default:
		s.say("The roster is %s, as in the last run.", path)
		file.Data = data
	}
	return lms.ReadRoster(file.Data, column)
}

// absolute returns a path that holds from any folder. An empty one stays so.
func absolute(path string) string {
	if abs, err := filepath.Abs(path); err == nil && path != "" {
		return abs
	}
	return path
}

// nearby returns path from the current folder, if it lies in that.
func nearby(path string) string {
	if rel, err := filepath.Rel(absolute("."), path); err == nil && filepath.IsLocal(rel) {
		return rel
	}
	return path
}
