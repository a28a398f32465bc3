package grade

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"eightqueens/tools/internal/mark/mend"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

// A mark begins as the share of the checks that pass. Four rules then put it in the order
// that a teacher would, and the one that decides it is noted in words.

// A share is what the checks of one function are worth, and what they earn, in the suite's points.
type share struct {
	function      string
	worth, earned float64
	method        string // the mistake, if it gets its answers in a forbidden way
}

// A tally is the shares of a lesson's functions.
type tally []*share

// newTally adds up some verdicts of a suite. A check that passes only in lenient, if there is one,
// earns the given part of its points.
func newTally(suite judge.Suite, verdicts, lenient []judge.Verdict, part float64) (t tally) {
	for i, v := range verdicts {
		points, earned := float64(suite[i].Points), 1.0
		if v.Status != judge.Pass && lenient != nil {
			v = lenient[i]
			earned = part
		}
		if !slices.ContainsFunc(t, func(s *share) bool { return s.function == v.Func }) {
			t = append(t, &share{function: v.Func})
		}
		s := t[slices.IndexFunc(t, func(s *share) bool { return s.function == v.Func })]
		s.worth += points
		if v.Status == judge.Pass {
			s.earned += earned * points
		}
		if judge.OfMethod(v.Mistake) {
			s.method = v.Mistake
		}
	}
	return t
}

// score returns what t earns of so many points.
func (t tally) score(points float64) float64 {
	var earned, worth float64
	for _, s := range t {
		earned += s.earned
		worth += s.worth
	}
	return hundredths(points * earned / worth)
}

// forbidden words the mistakes of method, to follow a function's name.
var forbidden = map[string]string{
	"uses-recursion": "uses recursion",
	"no-recursion":   "does not search by recursion",
	"no-pruning":     "does not prune enough",
	"does-not-stop":  "does not stop when it should",
	"wrapper":        "leaves the search to another lesson",
	"forbidden":      "uses what is forbidden",
}

// weigh returns what a program that has run earns of so many points, and the rule that says so.
func (g Grader) weigh(ctx context.Context, suite judge.Suite, program *build.Program, verdicts []judge.Verdict, points float64) (t tally, rule string, err error) {
	t = newTally(suite, verdicts, nil, 0)
	passed := len(slices.DeleteFunc(slices.Clone(verdicts), func(v judge.Verdict) bool { return v.Status != judge.Pass }))
	rule = fmt.Sprintf("Passes %d of %s: %g of %g", passed, words.Count(len(verdicts), "check"), t.score(points), points)

	i := slices.IndexFunc(verdicts, func(v judge.Verdict) bool { return v.Mistake == "mutates-input" })
	if i >= 0 && g.Credit.ChangedInput > 0 {
		lenient, err := suite.Lenient().Run(ctx, program, g.Seed)
		if err != nil {
			return nil, "", err
		}
		strict := t.score(points)
		t = newTally(suite, verdicts, lenient, g.Credit.ChangedInput/100)
		if t.score(points) > strict {
			rule = fmt.Sprintf("%s changes its input: its right answers earn %g%% of their points", verdicts[i].Func, g.Credit.ChangedInput)
		}
	}
	for _, s := range t {
		if most := s.worth * g.Credit.WrongMethod / 100; s.method != "" && s.earned > most {
			s.earned = most
			rule = fmt.Sprintf("%s %s: at most %g%% of its points", s.function, forbidden[s.method], g.Credit.WrongMethod)
		}
	}
	return t, rule, nil
}

// creditUnbuilt raises the mark of work that does not compile to a part of what its sound functions earn.
func (g Grader) creditUnbuilt(ctx context.Context, en *entry, l *Lesson) error {
	if failure, _ := l.Failure(); !failure.Refused() || g.Credit.Unbuilt == 0 {
		return nil
	}
	files, stubs := mend.Salvage(ctx, g.request(ctx, en, l.Checks))
	if files == nil || len(stubs) == len(en.API().Funcs) {
		return ctx.Err()
	}
	program, err := g.Toolchain.Build(ctx, build.Spec{Exercise: en.Exercise, Files: files})
	if err != nil {
		return err
	}
	defer program.Close()
	verdicts, err := en.suite.Run(ctx, program, g.Seed)
	if err != nil {
		return err
	}
	t, _, err := g.weigh(ctx, en.suite, program, verdicts, l.Max)
	if err == nil {
		sound := t.score(l.Max)
		l.raise(sound*g.Credit.Unbuilt/100, fmt.Sprintf("%s: %g%% of %g", t.soundness(stubs, en.Unwritten(en.work.Files)), g.Credit.Unbuilt, sound))
	}
	return err
}

// soundness says how each function has fared, where some have been made stubs.
func (t tally) soundness(stubs, unwritten []string) string {
	var clauses []string
	for _, s := range t {
		switch {
		case slices.Contains(unwritten, s.function):
			clauses = append(clauses, s.function+" is not written")
		case slices.Contains(stubs, s.function):
			clauses = append(clauses, s.function+" does not compile")
		case s.earned == s.worth:
			clauses = append(clauses, s.function+" passes")
		default:
			clauses = append(clauses, s.function+" falls short")
		}
	}
	if !slices.ContainsFunc(stubs, func(name string) bool { return !slices.Contains(unwritten, name) }) {
		clauses = append(clauses, "the file does not compile")
	}
	return strings.Join(clauses, "; ")
}

// creditMend raises the mark of a near miss. A function that is one edit from right also earns
// no less than one that is right by a forbidden method.
func (g Grader) creditMend(t tally, l *Lesson) {
	if l.Mend == nil {
		return
	}
	part := math.Pow(g.Credit.Mended/100, float64(l.Mend.Edits))
	change := "One small change"
	if l.Mend.Edits > 1 {
		change = "Two small changes"
	}
	l.Credited = l.raise(l.Max*part, fmt.Sprintf("%s would make every check pass: %g%% of %g", change, hundredths(100*part), l.Max))
	if g.Credit.WrongMethod == 100 {
		return
	}
	part = min(part, g.Credit.WrongMethod/100)
	for _, s := range t {
		s.earned = max(s.earned, part*s.worth)
	}
	rule := fmt.Sprintf("%s would make every check pass: a function that fails earns at least %g%% of its points", change, hundredths(100*part))
	l.Credited = l.raise(t.score(l.Max), rule) || l.Credited
}

// raise gives l a score and its rule, if that is more than it has.
func (l *Lesson) raise(score float64, rule string) bool {
	if hundredths(score) <= l.Score {
		return false
	}
	l.Score = hundredths(score)
	l.Rule = rule
	return true
}
