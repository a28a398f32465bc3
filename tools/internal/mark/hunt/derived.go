package hunt

import (
	"context"
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"eightqueens/tools/internal/cache"
	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/mark/mutant"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/judge"
)

const mostDerived = 10

// unanswered lists the mistakes that no test of answers can see, or that any call shows.
var unanswered = append(strings.Fields("compile import panic endless-loop endless-recursion deadlock memory output-flood"), unseen...)

func isUnanswered(v judge.Verdict) bool { return slices.Contains(unanswered, v.Mistake) }

// Derived returns mutants of the reference that give wrong answers, each in its own way.
// It prefers those that pass the first check, of which the visible test is made.
func Derived(ctx context.Context, tc *build.Toolchain, e *course.Exercise, suite judge.Suite) ([]Bug, error) {
	return cache.Once(key("mutants", e), func() ([]Bug, error) {
		all, err := mutant.All(e.Reference())
		if err != nil {
			return nil, err
		}
		// Any fixed order will do that spreads them over the source.
		slices.SortStableFunc(all, func(a, b mutant.Mutant) int { return slices.Compare(digest(a.Name), digest(b.Name)) })
		var subtle, plain []Bug
		seen := map[string]bool{}
		for i := 0; i < len(all) && len(subtle) < mostDerived; i++ {
			verdicts, _, err := try(ctx, tc, e, suite, all[i].Source, isUnanswered)
			if err != nil {
				return nil, err
			}
			first := slices.IndexFunc(verdicts, failed)
			if first < 0 || seen[verdicts[first].Message] || isUnanswered(verdicts[len(verdicts)-1]) {
				continue
			}
			seen[verdicts[first].Message] = true
			bug := Bug{Clue: clue(verdicts[first]), Source: all[i].Source}
			if first > 0 {
				subtle = append(subtle, bug)
			} else {
				plain = append(plain, bug)
			}
		}
		bugs := append(plain[:min(len(plain), mostDerived-len(subtle))], subtle...)
		if len(bugs) == 0 {
			return nil, fmt.Errorf("no bug can be planted in %s; write some in %s", e.File(), filepath.Join(e.Folder, course.BugsFile))
		}
		for i := range bugs {
			bugs[i].ID = fmt.Sprint("mutant-", i+1)
		}
		return bugs, nil
	})
}

func digest(text string) []byte { return new(sha256.Sum256([]byte(text)))[:] }

// clue says what kind of wrong answer a failure has, without its input.
func clue(failure judge.Verdict) string {
	call, _, _ := strings.Cut(failure.Message, "(")
	text := fmt.Sprintf("%s gives a wrong answer to some inputs, such as those of the check %q.", call, failure.Name)
	for _, kind := range []string{"missing", "extra", "repeated"} {
		if strings.Contains(failure.Message, "\n    "+kind+" ") {
			return text + " Look for an answer that is " + kind + "."
		}
	}
	return text
}
