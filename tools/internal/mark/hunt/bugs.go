package hunt

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/txtar"

	"eightqueens/tools/internal/cache"
	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/internal/mark/own"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/source"
	"eightqueens/tools/internal/submission"
	"eightqueens/tools/judge"
)

// A Bug is a reference with one mistake in it.
type Bug struct {
	ID      string
	Clue    string // at the kind of input that shows it
	Source  []byte
	Shipped bool // the shipped tests catch it, so it earns no marks
}

// A Fault is the author's, in their File.
type Fault struct {
	What    string
	Details string // which may quote the solution
}

func (f *Fault) Error() string { return f.What + "; " + f.Details }

var (
	trailingSpace = lazy.Regexp(`(?m)[\t\r\p{Zs}]+$`)
	idLine        = lazy.Regexp(`(?m)^[\t\p{Zs}]*--[\t\p{Zs}]*([^-\s].*?)[\t\p{Zs}]*--[\t\p{Zs}]*$`)
	hunkLine      = lazy.Regexp(`(?m)^[\t\p{Zs}]*@@(?:.*@@.*|[\t\p{Zs}]*)$`)
)

// Planted returns the bugs of the exercise's own File, or nil if it has none.
func Planted(e *course.Exercise) ([]Bug, error) {
	return parse(string(e.Reference()), string(e.Read(course.BugsFile)))
}

func parse(reference, text string) (bugs []Bug, err error) {
	text = idLine().ReplaceAllString(strings.ReplaceAll(text, "\r", "\n"), "-- $1 --")
	archive := txtar.Parse([]byte(hunkLine().ReplaceAllString(text, "@@")))
	if len(archive.Files) == 0 && strings.TrimSpace(text) != "" || hunkLine().Match(archive.Comment) {
		return nil, &Fault{"a bug has no id", "begin each with a line such as: -- skips-the-top-row --"}
	}
	for _, f := range archive.Files {
		source, err := apply(reference, string(f.Data))
		switch {
		case err != nil:
			return nil, &Fault{"the bug " + f.Name + " does not fit the solution", err.Error()}
		case source == reference:
			return nil, &Fault{"the bug " + f.Name + " changes nothing", "give it a clue, a line @@, and then lines that begin with - and +"}
		case slices.ContainsFunc(bugs, func(b Bug) bool { return b.ID == f.Name }):
			return nil, &Fault{"two bugs have the id " + f.Name, "give one another"}
		}
		clue, _, _ := strings.Cut(string(f.Data), "\n@@\n")
		bugs = append(bugs, Bug{ID: f.Name, Clue: strings.Join(strings.Fields(clue), " "), Source: []byte(source)})
	}
	return bugs, nil
}

// apply returns the reference with a bug in it. Spaces at the ends of lines count only if
// they agree, as in a raw string.
func apply(reference, bug string) (string, error) {
	trim := func(text string) string { return trailingSpace().ReplaceAllString(text, "") }
	if trim(reference) != reference {
		if source, err := source.ApplyHunks(reference, bug); err == nil {
			return source, nil
		}
	}
	return source.ApplyHunks(trim(reference), trim(bug))
}

// Bugs do not depend on the grading seed, so a student and an instructor hunt the same.
const seed = 1848

// unseen lists the mistakes that no test of answers can see.
var unseen = strings.Fields("no-pruning hard-coded no-recursion uses-recursion forbidden not-concurrent does-not-stop data-race")

// Verify returns a [*Fault] for each bug that does not build, or that no test could catch.
func Verify(ctx context.Context, tc *build.Toolchain, e *course.Exercise, suite judge.Suite, bugs []Bug) error {
	_, err := cache.Once(key("verified", e), func() (bool, error) {
		var faults []error
		for _, bug := range bugs {
			shows := func(v judge.Verdict) bool { return failed(v) && !slices.Contains(unseen, v.Mistake) }
			verdicts, refusal, err := try(ctx, tc, e, suite, bug.Source, shows)
			switch {
			case err != nil:
				return false, err
			case refusal != nil:
				faults = append(faults, &Fault{"the bug " + bug.ID + " does not build", "mend that first:\n\n" + refusal.Message})
			case !slices.ContainsFunc(verdicts, shows):
				faults = append(faults, &Fault{"the bug " + bug.ID + " gives no wrong answer in any check", "add a case that it gets wrong, or delete it"})
			}
		}
		return true, errors.Join(faults...)
	})
	return err
}

func failed(v judge.Verdict) bool { return v.Status == judge.Fail }

// try runs the checks on src, until a verdict is enough.
func try(ctx context.Context, tc *build.Toolchain, e *course.Exercise, suite judge.Suite, src []byte, enough func(judge.Verdict) bool) (verdicts []judge.Verdict, refusal *build.Refusal, err error) {
	program, err := tc.Build(ctx, build.Spec{Exercise: e, Files: e.Files(src)})
	if err != nil {
		return nil, nil, err
	}
	defer program.Close()
	for i := 0; i < len(suite) && program.Refusal == nil; i++ {
		one, err := suite[i:i+1].Run(ctx, program, seed)
		if err != nil {
			return nil, nil, err
		}
		verdicts = append(verdicts, one[0])
		if enough(one[0]) {
			break
		}
	}
	return verdicts, program.Refusal, nil
}

// TryShipped returns the exercise's bugs, each with the fact of whether its visible test catches it.
func TryShipped(ctx context.Context, tc *build.Toolchain, e *course.Exercise, bugs []Bug) ([]Bug, error) {
	return cache.Once(key("shipped", e), func() ([]Bug, error) {
		tests := submission.Work{Files: []source.File{{Name: e.TestFile(), Data: e.Tests()}}}
		// With none to compare them with, they count as a learner's own.
		r, err := Run(ctx, own.Request{Toolchain: tc, Exercise: e.WithTests([]byte{}), Tests: tests}, bugs)
		if err != nil {
			return nil, err
		}
		if !r.Sound {
			return nil, fmt.Errorf("%s fails on the solution; its author should run kata vet", e.TestFile())
		}
		tried := slices.Clone(bugs)
		for i := range tried {
			tried[i].Shipped = r.Bugs[i].Caught
		}
		return tried, nil
	})
}

// key names something that is found out about an exercise.
func key(what string, e *course.Exercise) cache.Key {
	return cache.KeyOf(what, e.ID, e.AuthorFiles())
}
