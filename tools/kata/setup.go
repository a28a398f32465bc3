package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/spf13/cobra"

	"eightqueens/tools/internal/config"
	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/learn/tutor"
	"eightqueens/tools/internal/learn/workspace"
	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/submission"
)

// A setup is a command and its settings, which are read once. If they have a fault, it holds
// the defaults, so that what needs only the built-in pages still works.
type setup struct {
	config.Config
	cmd   *cobra.Command
	fault error
}

func newSetup(cmd *cobra.Command) setup { return setupIn(cmd, home()) }

// home returns the folder whose kata.toml holds: the workspace that kata is run in,
// or else the current folder.
func home() string {
	w, _ := workspace.Find()
	return cmp.Or(string(w), ".")
}

// setupIn reads the file that --config names, or else the kata.toml in dir, if
// there is one. It loads the folders that --problems names.
func setupIn(cmd *cobra.Command, dir string) setup {
	source := config.NewSource()
	source.Problems, _ = cmd.Flags().GetStringArray("problems")
	named, _ := cmd.Flags().GetString("config")
	err := source.Read(cmp.Or(named, filepath.Join(dir, config.File)))
	if err != nil && (named != "" || !errors.Is(err, fs.ErrNotExist)) {
		return setup{config.Default(), cmd, err}
	}
	c, err := source.Load()
	if err != nil {
		return setup{config.Default(), cmd, err}
	}
	return setup{c, cmd, nil}
}

// named returns the exercise that args name, or nil if they are empty.
func (s setup) named(args []string) (*course.Exercise, error) {
	if len(args) == 0 {
		return nil, nil
	}
	e, err := s.Catalogue.Find(args[0])
	if s.fault != nil && (err != nil || e.IsProblem()) { // the settings may have given the name another meaning
		return nil, s.fault
	}
	return e, err
}

// chosen returns the exercise that args name, or else the first that has not
// passed. Only the second takes Go and a workspace.
func (s setup) chosen(args []string) (*course.Exercise, error) {
	if len(args) > 0 {
		return s.named(args)
	}
	t, _, graded, err := s.checked(nil)
	if err != nil {
		return nil, err
	}
	return t.Exercise(graded), nil
}

// checked grades the exercise that args name, or else the first that has not passed.
func (s setup) checked(args []string) (t tutor.Tutor, work submission.Submission, graded grade.Lesson, err error) {
	e, err := s.named(args)
	if err != nil {
		return t, work, graded, err
	}
	t, work, err = s.tutor()
	if err != nil {
		return t, work, graded, err
	}
	if e != nil && !t.Listed().Has(e) {
		return t, work, graded, fmt.Errorf("%s is not in your assignment; for the whole course, run kata init DIR with a new folder", e)
	}
	candidates := course.Catalogue{e}
	if e == nil {
		candidates = t.Due(work)
	}
	graded, err = t.Current(s.cmd.Context(), work, candidates)
	if err == nil && graded.Status == grade.Error {
		remedy := "; run kata doctor"
		if t.Exercise(graded).Private() {
			remedy = "\nTell the problem's author, who can run kata vet on it."
		}
		err = fmt.Errorf("could not check %s, through no fault of yours: %s%s", graded.ID, graded.Message, remedy)
	}
	return t, work, graded, err
}

// tutor returns that of the workspace that kata is run in, and the work there.
func (s setup) tutor() (t tutor.Tutor, work submission.Submission, err error) {
	t.Flags = givenFlags(s.cmd)
	t.Workspace, err = workspace.Find()
	if err = cmp.Or(err, s.fault); err != nil {
		return t, work, err
	}
	if t.Grader, err = newGrader(s.cmd, s.Config); err != nil {
		return t, work, err
	}
	work, err = t.Work()
	t.Detour = tutor.OnDetour(work)
	return t, work, err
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
	return grade.Grader{Toolchain: toolchain, Config: c}, err
}

// currentWork reads the workspace that kata is run in.
func currentWork(c course.Catalogue) (submission.Submission, error) {
	w, err := workspace.Find()
	if err != nil {
		return submission.Submission{}, err
	}
	return w.Work(c)
}
