// Mutate tests the hidden tests. It breaks each reference in many small ways,
// and grades every mutant as a submission. Run it from the root of the kit:
//
//	go run ./tools/dev/mutate [LESSONS]
//
// A mutant that gets full marks must have its reason in testdata/survivors/NN-name.txt:
// its line as printed here, and the reason on an indented line below.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"eightqueens/tools/internal/config"
	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/internal/mark/mutant"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/submission"
)

func main() {
	if err := run(context.Background(), append(os.Args[1:], "all")[0]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// A fate is what became of a mutant.
type fate int

const (
	uncompiled fate = iota
	caught
	survived
)

func run(ctx context.Context, list string) error {
	lessons, err := course.BuiltIn().Select(list)
	if err != nil {
		return err
	}
	toolchain, err := build.Open(ctx, func() {})
	if err != nil {
		return err
	}
	grader := grade.Grader{Toolchain: toolchain, Config: config.Default()}
	grader.Mend = false
	var problems []error
	var total [3]int
	const row = "%-16s %8v %8v %8v\n"
	fmt.Printf(row, "lesson", "compile", "caught", "survive")
	for _, l := range lessons {
		names, err := gradeMutants(ctx, grader, l)
		if err != nil {
			return err
		}
		for f := range total {
			total[f] += len(names[fate(f)])
		}
		fmt.Printf(row, l, len(names[caught])+len(names[survived]), len(names[caught]), len(names[survived]))
		problems = append(problems, unexplained(l, names[survived])...)
	}
	fmt.Printf(row, "total", total[caught]+total[survived], total[caught], total[survived])
	return errors.Join(problems...)
}

// gradeMutants grades the lesson's mutants, and returns their names by fate.
func gradeMutants(ctx context.Context, grader grade.Grader, l *course.Exercise) (map[fate][]string, error) {
	all, err := mutant.All(l.Reference())
	if err != nil {
		return nil, err
	}
	fates := make([]fate, len(all))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, m := range all {
		group.Go(func() error {
			result, err := grader.Grade(ctx, submission.Of(l, l.Files(m.Source)), []*course.Exercise{l})
			if broken, ok := result.Broken(); ok {
				return fmt.Errorf("%s: %s: %s", l, m.Name, broken.Message)
			}
			if failure, _ := result.Lessons[0].Failure(); result.Passed() {
				fates[i] = survived
			} else if failure.Mistake != "compile" {
				fates[i] = caught
			}
			return err
		})
	}
	err = group.Wait()
	names := map[fate][]string{}
	for i, m := range all {
		names[fates[i]] = append(names[fates[i]], m.Name)
	}
	return names, err
}

var explained = regexp.MustCompile(`(?m)^(\S.*)\n[ \t]+\S`)

// unexplained returns the survivors that have no reason, and the reasons that
// have no survivor.
func unexplained(l *course.Exercise, survivors []string) (problems []error) {
	path := "testdata/survivors/" + l.ID + ".txt"
	text, _ := os.ReadFile(path) // a lesson with no survivors needs no file
	var listed []string
	for _, match := range explained.FindAllSubmatch(text, -1) {
		listed = append(listed, string(match[1]))
	}
	for _, name := range survivors {
		if !slices.Contains(listed, name) {
			problems = append(problems, fmt.Errorf("catch this mutant, or give its reason in %s:\n%s", path, name))
		}
	}
	for _, name := range listed {
		if !slices.Contains(survivors, name) {
			problems = append(problems, fmt.Errorf("this mutant does not survive; remove it from %s:\n%s", path, name))
		}
	}
	return problems
}
