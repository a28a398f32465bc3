package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/learn/tutor"
	"eightqueens/tools/internal/learn/workspace"
	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/internal/mark/problem"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/show/target"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

// exerciseAt returns the lesson or problem that a TARGET names, or nil if it names code of the
// learner's own. The path of a lesson's file or folder stands for the lesson.
func (s setup) exerciseAt(name string) (*course.Exercise, error) {
	e, err := s.named([]string{name})
	w, _ := workspace.Find()
	info, _ := os.Stat(name)
	isWord := !strings.ContainsAny(name, `./\`)
	switch {
	case info == nil && (isWord || err == nil):
		return e, err
	case err == nil && w != "" && (isWord || within(name, w.Path(e.Dir()))):
		return e, nil
	}
	return nil, nil
}

// A subject is the code that a TARGET names.
type subject struct {
	target.Target
	name   string
	sample func() (judge.Sample, error) // of the hidden tests, if it is an exercise
}

// subject reads the code that a TARGET names.
func (s setup) subject(g grade.Grader, name string) (subject, error) {
	e, err := s.exerciseAt(name)
	if err != nil {
		return subject{}, err
	}
	if e == nil {
		return ownSubject(name)
	}
	w, err := workspace.Find()
	if err != nil {
		return subject{}, err
	}
	work, err := w.Work(s.Catalogue)
	if err != nil {
		return subject{}, err
	}
	files := work.Lessons[e.ID].Files
	if !e.Started(files) {
		return subject{}, fmt.Errorf("%s is not started, so you have no code to call yet; see kata read %s", e, e.Short())
	}
	if e.Private() { // the cases of any other seed are the instructor's
		g.Seed = problem.VisibleSeed
	}
	sample := sync.OnceValues(func() (judge.Sample, error) { return g.Sample(s.cmd.Context(), e, files, "") })
	return subject{target.Target{Exercise: e, Files: files, Module: target.Module{Dir: w.Path(e.Dir())}}, e.ID, sample}, nil
}

func ownSubject(name string) (subject, error) {
	code, err := target.Open(name)
	if name == "." {
		whole, _ := filepath.Abs(name) // or Open has failed
		name = filepath.Base(whole)
	}
	return subject{Target: code, name: words.Plain(name)}, err
}

// call returns the call to make: the given one, or else the chosen one of the hidden tests, or main.
func (sub subject) call(given string, chosen func(judge.Sample) string) (target.Call, error) {
	if sub.sample == nil {
		return target.Call{Text: cmp.Or(given, "main()")}, nil
	}
	example := func() string {
		sample, _ := sub.sample() // without it, the call is refused for its undefined name
		return sample.Literal
	}
	if given != "" {
		return target.Call{Text: given, Example: example}, nil
	}
	sample, err := sub.sample()
	if err != nil || chosen(sample) != "" {
		return target.Call{Text: chosen(sample)}, err
	}
	text := fmt.Sprintf("The checks of %s give no call to make until it builds. Run %s to see why it does not, or give --call.", sub.name, tutor.Command("check", sub.Exercise))
	return target.Call{}, &target.Refused{Refusal: build.Refusal{Message: text}}
}

// dir returns the subject's folder as it is seen from the current one.
func (sub subject) dir() string { return tutor.Near(sub.Dir) }

// locate makes the positions in text ones that a terminal can open.
func (sub subject) locate(text string) string { return sub.Locate(text, words.Plain(sub.dir())) }

// explain prints why the code does not build, if that is the error.
func (sub subject) explain(cmd *cobra.Command, err error) error {
	refused, ok := errors.AsType[*target.Refused](err)
	if !ok {
		return err
	}
	text := refused.Message
	if refused.Mistake == "import" && sub.sample == nil {
		text += "\n\nOnly what the call can reach is built. So give --call a function that does without this import."
	}
	fmt.Fprint(cmd.ErrOrStderr(), words.Wrap(sub.locate(words.Plain(text)), ""))
	return errFellShort
}

// checkPageName makes sure that a slip in --html cannot overwrite a lesson.
func checkPageName(cmd *cobra.Command, name string) error {
	if kind := strings.ToLower(filepath.Ext(name)); cmd.Flags().Changed("html") && kind != ".html" && kind != ".htm" {
		return fmt.Errorf("the name of the page must end in .html, and %q does not; try --html %s.html", name, cmd.Name())
	}
	return nil
}

// grader returns that of a command that needs no workspace.
func (s setup) grader() (grade.Grader, error) {
	if s.fault != nil {
		return grade.Grader{}, s.fault
	}
	return newGrader(s.cmd, s.Config)
}
