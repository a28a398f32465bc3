package hunt

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/txtar"

	"eightqueens/tools/build"
	"eightqueens/tools/course"
	"eightqueens/tools/internal/mutant"
	"eightqueens/tools/internal/scratch"
	"eightqueens/tools/internal/slips"
	"eightqueens/tools/judge"
	"eightqueens/tools/submission"
)

// File holds the bugs that an author plants. Each file in it is named by a bug's id, and
// holds its clue and then hunks, as package slips has them.
const File = "bugs.txtar"

// A Bug is a reference with one mistake in it.
type Bug struct {
	ID     string
	Clue   string // at the kind of input that shows it
	Source []byte
}

// Planted returns the bugs of the exercise's own File, or nil if it has none.
func Planted(e course.Exercise) (bugs []Bug, err error) {
	for _, f := range txtar.Parse(e.Read(File)).Files {
		clue, _, _ := strings.Cut(string(f.Data), "\n@@\n")
		source, err := slips.Apply(string(e.Reference()), string(f.Data))
		if err == nil && source == string(e.Reference()) {
			err = errors.New("it changes nothing; give it a line @@, and then lines that begin with - and +")
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", filepath.Join(e.Folder, File), fmt.Errorf("the bug %s: %w", f.Name, err))
		}
		bugs = append(bugs, Bug{f.Name, strings.Join(strings.Fields(clue), " "), []byte(source)})
	}
	return bugs, nil
}

// Derived bugs do not depend on the grading seed, so a student and an instructor hunt the same.
const (
	derivedSeed = 1848
	mostDerived = 10
)

// Derived returns mutants of the reference that give wrong answers, each in its own way.
func Derived(ctx context.Context, tc *build.Toolchain, e course.Exercise, suite judge.Suite) (bugs []Bug, err error) {
	key := sha256.Sum256(fmt.Appendf(nil, "%s %q %q", build.Identity(), e.Reference(), e.Read(course.CasesFile)))
	path := filepath.Join(build.CacheDir(), "problems", fmt.Sprintf("%.16x-bugs.json", key))
	if data, err := os.ReadFile(path); err == nil && json.Unmarshal(data, &bugs) == nil {
		return bugs, nil
	}
	all, err := mutant.All(e.Reference())
	// Any fixed order will do that spreads them over the source.
	slices.SortStableFunc(all, func(a, b mutant.Mutant) int {
		return slices.Compare(digest(a.Name), digest(b.Name))
	})
	var seen []string
	for i := 0; i < len(all) && len(bugs) < mostDerived && err == nil; i++ {
		var failure judge.Verdict
		if failure, err = wrongAnswer(ctx, tc, e, suite, all[i].Source); failure.Name != "" && !slices.Contains(seen, failure.Message) {
			call, _, _ := strings.Cut(failure.Message, "(")
			clue := fmt.Sprintf("%s gives a wrong answer to some inputs, such as those of the check %q.", call, failure.Name)
			bugs, seen = append(bugs, Bug{fmt.Sprint("mutant-", len(bugs)+1), clue + symptom(failure), all[i].Source}), append(seen, failure.Message)
		}
	}
	if err != nil {
		return nil, err
	}
	if bugs == nil {
		return nil, fmt.Errorf("no bug can be planted in %s; write some in %s", e.File(), filepath.Join(e.Folder, File))
	}
	build.Remember(path, bugs)
	return bugs, nil
}

func digest(text string) []byte { return new(sha256.Sum256([]byte(text)))[:] }

// symptom says what kind of wrong answer a failure has, without its input.
func symptom(failure judge.Verdict) string {
	for _, kind := range []string{"missing", "extra", "repeated"} {
		if strings.Contains(failure.Message, "\n    "+kind+" ") {
			return " Look for an answer that is " + kind + "."
		}
	}
	return ""
}

// unanswered lists the mistakes that no test of answers can see, or that any call shows.
var unanswered = strings.Fields(`compile import panic endless-loop endless-recursion deadlock memory output-flood
	no-pruning hard-coded no-recursion uses-recursion not-concurrent does-not-stop data-race`)

// wrongAnswer returns the first failure of source, if all its failures are wrong answers.
func wrongAnswer(ctx context.Context, tc *build.Toolchain, e course.Exercise, suite judge.Suite, source []byte) (first judge.Verdict, err error) {
	dir, remove, err := scratch.Make()
	if err != nil {
		return first, err
	}
	defer remove()
	programs, err := tc.Build(ctx, dir, map[course.Lesson][]submission.File{e.Lesson: e.Files(source)})
	if err != nil {
		return first, err
	}
	for i := range suite {
		verdicts, err := suite[i:i+1].Run(ctx, programs[e.Lesson], derivedSeed)
		if err != nil || slices.Contains(unanswered, verdicts[0].Mistake) {
			return judge.Verdict{}, err
		}
		if verdicts[0].Status == judge.Fail {
			first = cmp.Or(first, verdicts[0])
		}
	}
	return first, nil
}
