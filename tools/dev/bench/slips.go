package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"eightqueens/tools/dev/slips"
	"eightqueens/tools/internal/config"
	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/internal/mark/report"
	"eightqueens/tools/internal/teach/class/madeup"
)

var lineNumber = regexp.MustCompile(`\.go:\d`)

// slips grades each slip, and counts what the learner is told. It prints the
// failures that have no mend or take long, and fails on a mend that does not hold.
func (b bench) slips() error {
	if _, err := weighed(b.command(b.kata, "grade")); err != nil { // warms the caches
		return err
	}
	sets, _ := filepath.Glob(b.sets)
	if sets == nil {
		return fmt.Errorf("nothing matches %s", b.sets)
	}
	const row = "%-10v %6v %6v %6v %6v %6v %8v %8v %6v\n"
	table := fmt.Sprintf(row, "set", "slips", "mend", "line", "cause", "none", "median", "worst", "MB")
	for _, set := range sets {
		all, err := slips.Read(set)
		if err != nil {
			return err
		}
		told, peak := map[string]int{}, 0
		var times []float64
		for _, s := range all {
			what, run, err := b.slip(s)
			if err != nil {
				return fmt.Errorf("%s: %w", s.Name, err)
			}
			told[what]++
			if run.seconds > 5 {
				fmt.Printf("\n%s takes %.1f s\n", s.Name, run.seconds)
			}
			times = append(times, run.seconds)
			peak = max(peak, run.peak)
		}
		slices.Sort(times)
		table += fmt.Sprintf(row, filepath.Base(set), len(all), told["mend"], told["line"], told["cause"], told["none"],
			fmt.Sprintf("%.1f s", times[len(times)/2]), fmt.Sprintf("%.1f s", slices.Max(times)), peak)
	}
	fmt.Print("\n", table)
	return nil
}

// slip returns the best that the learner gets: a mend, a line, a cause or none.
func (b bench) slip(s slips.Slip) (what string, run weighing, err error) {
	path := b.path(s.Lesson.File())
	if err := os.WriteFile(path, []byte(s.Wrong), 0o644); err != nil {
		return "", run, err
	}
	if run, err = weighed(b.command(b.kata, "grade", path, "--lessons", s.Lesson.ID, "--format", "json")); err != nil {
		return "", run, err
	}
	var result grade.Result
	if err := json.Unmarshal(run.stdout, &result); err != nil {
		return "", run, err
	}
	l := result.Lessons[0]
	failure, failed := l.Failure()
	what = "none"
	switch {
	case !failed:
		return "", run, errors.New("it does not fail")
	case l.Mend != nil:
		return "mend", run, b.holds(l, path)
	case lineNumber.MatchString(failure.Message + l.Evidence):
		what = "line"
	case failure.Mistake != "":
		what = "cause"
	}
	fmt.Printf("\n%s gets %s:\n%s", s.Name, what, report.Lesson(l))
	return what, run, nil
}

// holds applies a mend with patch, and grades that on seeds that the search never saw.
func (b bench) holds(l grade.Lesson, path string) error {
	patch := b.command("patch", path)
	patch.Stdin = strings.NewReader(l.Mend.Diff)
	_, err := timed(patch)
	for seed := 1; seed <= 3 && err == nil; seed++ {
		_, err = timed(b.command(b.kata, "grade", path, "--lessons", l.ID, "--mend=false", "--seed", fmt.Sprint(seed)))
	}
	return err
}

// misses times a class in which a fifth of the lessons have a slip, with and
// without the search for mends.
func (b bench) misses() error {
	lessons := config.Default().Lessons
	var pool []slips.Slip
	sets, _ := filepath.Glob(b.sets)
	for _, set := range sets {
		some, err := slips.Read(set)
		if err != nil {
			return err
		}
		pool = append(pool, some...)
	}
	students := madeup.Class(b.students, lessons)
	rng := rand.New(rand.NewPCG(1, 1))
	for i := 0; i < len(students)*len(lessons); i += 5 {
		s, l := students[i/len(lessons)], lessons[i%len(lessons)]
		if some := slices.DeleteFunc(slices.Clone(pool), func(s slips.Slip) bool { return s.Lesson != l }); len(some) > 0 {
			s.Files[l.Dir()+"/"+l.File()] = fmt.Appendf(nil, "%s\n// By student %s.\n", some[rng.IntN(len(some))].Wrong, s.ID)
		}
	}
	if err := madeup.WriteFolders(b.path("misses"), students); err != nil {
		return err
	}
	fmt.Printf("\n%d students, lessons 01-06, a fifth of them wrong\n", b.students)
	var seconds []float64
	for _, flag := range []string{"--mend=false", "--mend=true"} {
		run, err := weighed(b.command(b.kata, "class", b.path("misses"), "--out", b.path(flag), flag))
		if err != nil {
			return err
		}
		fmt.Printf("%-12s %7.1fs, peak memory %d MB\n", flag, run.seconds, run.peak)
		seconds = append(seconds, run.seconds)
	}
	fmt.Printf("The search makes it take %.1f times as long.\n", seconds[1]/seconds[0])
	return nil
}
