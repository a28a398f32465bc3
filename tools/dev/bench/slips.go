package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"eightqueens/tools/dev/slips"
	"eightqueens/tools/internal/config"
	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/internal/mark/report"
	"eightqueens/tools/internal/teach/class/madeup"
	"eightqueens/tools/judge"
)

// slips grades each slip, and counts the mends. It prints those that do not undo their slip, to be
// read for tricks, and fails on a mend that does not hold.
func (b bench) slips() error {
	const row = "%-10v %6v %6v %6v %8v %8v %8v %6v\n"
	table := fmt.Sprintf(row, "set", "slips", "mend", "exact", "finding", "median", "worst", "MB")
	for _, set := range b.match("testdata/slips/%s") {
		all, err := slips.Read(set)
		if err != nil {
			return err
		}
		var mends, exact, found int
		var runs timings
		for _, s := range all {
			l, err := b.explain(s.Lesson, []byte(s.Wrong), &runs)
			if err == nil && l.Mend != nil {
				err = b.holds(s.Lesson, l.Mend)
				mends++
			}
			if err != nil {
				return fmt.Errorf("%s: %w", s.Name, err)
			}
			if len(l.Findings) > 0 {
				found++
			}
			now, _ := os.ReadFile(b.path(s.Lesson.File())) // explain has written it
			if bytes.Equal(bytes.Join(bytes.Fields(now), nil), bytes.Join(bytes.Fields([]byte(s.Right)), nil)) {
				exact++
			} else {
				fmt.Printf("\n%s: %s\n%s", s.Name, s.Fault, told(l))
			}
		}
		table += fmt.Sprintf(row, filepath.Base(set), len(all), mends, exact, found, runs.median(), runs.worst(), runs.peak)
	}
	fmt.Print("\n", table)
	return nil
}

// attempts grades each first attempt, and then applies what is offered until it passes.
func (b bench) attempts() error {
	const row = "%-10v %8v %8v %8v %6v %8v %8v %6v\n"
	table := fmt.Sprintf(row, "set", "attempts", "on fault", "offered", "pass", "median", "worst", "MB")
	for _, set := range b.match("testdata/attempts/%s.txtar") {
		all, err := slips.ReadAttempts(set)
		if err != nil {
			return err
		}
		var onFault, offered, passed int
		var runs timings
		for _, a := range all {
			l, err := b.explain(a.Lesson, []byte(a.Source), &runs)
			if err != nil {
				return fmt.Errorf("%s: %w", a.Name, err)
			}
			fmt.Printf("\n%s, with faults on lines %v:\n%s", a.Name, a.Faulty, told(l))
			if len(l.Findings) > 0 && slices.Contains(a.Faulty, l.Findings[0].Line) {
				onFault++
			}
			if l.Change() != nil {
				offered++
			}
			if mended, err := b.follow(a.Lesson, l); err != nil {
				return fmt.Errorf("%s: %w", a.Name, err)
			} else if mended {
				passed++
			}
		}
		table += fmt.Sprintf(row, strings.TrimSuffix(filepath.Base(set), ".txtar"), len(all), onFault, offered, passed, runs.median(), runs.worst(), runs.peak)
	}
	edited := b.afterEdit(course.Lessons()[0], "go", goTestCore()...)
	for _, l := range config.Default().Lessons {
		if err := os.WriteFile(b.path("workspace", l.Dir(), l.File()), l.Reference(), 0o644); err != nil {
			return err
		}
	}
	times, err := medians(5, edited)
	if err == nil {
		fmt.Printf("\n%sOne go test of lessons 01-06, after an edit to the first, takes %.1f s.\n", table, times[0])
	}
	return err
}

// follow applies each change that is offered, up to six, and reports whether that leads to a pass.
func (b bench) follow(e *course.Exercise, l grade.Lesson) (bool, error) {
	for turn := 0; turn < 6 && l.Change() != nil; turn++ {
		if err := b.apply(e, l.Change()); err != nil || l.Mend != nil {
			return err == nil, err
		}
		src, err := os.ReadFile(b.path(e.File()))
		if err == nil {
			l, err = b.explain(e, src, new(timings))
		}
		if err != nil {
			return false, err
		}
	}
	return l.Status == judge.Pass, nil
}

// match returns the paths of the sets that are asked for, given the form of one.
func (b bench) match(form string) []string {
	paths, _ := filepath.Glob(fmt.Sprintf(form, b.sets)) // a pattern that is not valid matches nothing
	return paths
}

// timings are those of some runs.
type timings struct {
	seconds []float64
	peak    int
}

func (t timings) median() string {
	return fmt.Sprintf("%.1f s", slices.Sorted(slices.Values(t.seconds))[len(t.seconds)/2])
}
func (t timings) worst() string { return fmt.Sprintf("%.1f s", slices.Max(t.seconds)) }

// explain grades some work, which it leaves in a file of its own.
func (b bench) explain(e *course.Exercise, src []byte, runs *timings) (l grade.Lesson, err error) {
	if err := os.WriteFile(b.path(e.File()), src, 0o644); err != nil {
		return l, err
	}
	run, err := weighed(b.command(b.kata, "grade", b.path(e.File()), "--lessons", e.ID, "--format", "json"))
	if err != nil {
		return l, err
	}
	runs.seconds = append(runs.seconds, run.seconds)
	runs.peak = max(runs.peak, run.peak)
	var result grade.Result
	if err := json.Unmarshal(run.stdout, &result); err != nil {
		return l, err
	}
	if status := result.Lessons[0].Status; status != judge.Fail && status != judge.Pass {
		return l, fmt.Errorf("its status is %s", result.Lessons[0].Status)
	}
	return result.Lessons[0], nil
}

// told returns the first finding and the lines that a change takes out and puts in.
func told(l grade.Lesson) string {
	text := strings.ReplaceAll(report.Finding(l), "\n\n", "\n")
	if l.Change() == nil {
		return text
	}
	for _, line := range strings.SplitAfter(l.Change().Diff, "\n")[2:] {
		if strings.HasPrefix(line, "+") || strings.HasPrefix(line, "-") {
			text += "  " + line
		}
	}
	return text
}

func (b bench) apply(e *course.Exercise, c *grade.Change) error {
	patch := b.command("patch", b.path(e.File()))
	patch.Stdin = strings.NewReader(c.Diff)
	_, err := timed(patch)
	return err
}

// holds applies a mend, and grades that on a seed that the search never saw.
func (b bench) holds(e *course.Exercise, mend *grade.Change) error {
	if err := b.apply(e, mend); err != nil {
		return err
	}
	_, err := timed(b.command(b.kata, "grade", b.path(e.File()), "--lessons", e.ID, "--mend=false", "--seed", "1"))
	return err
}

// spoil gives a fifth of the lessons of a class a slip or a first attempt, each as often as the other.
func (b bench) spoil(students []madeup.Student, lessons course.Catalogue) error {
	pools := [2]map[*course.Exercise][]string{{}, {}}
	for _, set := range b.match("testdata/slips/%s") {
		some, err := slips.Read(set)
		if err != nil {
			return err
		}
		for _, s := range some {
			pools[0][s.Lesson] = append(pools[0][s.Lesson], s.Wrong)
		}
	}
	for _, set := range b.match("testdata/attempts/%s.txtar") {
		some, err := slips.ReadAttempts(set)
		if err != nil {
			return err
		}
		for _, a := range some {
			pools[1][a.Lesson] = append(pools[1][a.Lesson], a.Source)
		}
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for i := 0; i < len(students)*len(lessons); i += 5 {
		s, l := students[i/len(lessons)], lessons[i%len(lessons)]
		if pool := pools[rng.IntN(2)][l]; pool != nil {
			s.Files[l.Dir()+"/"+l.File()] = fmt.Appendf(nil, "%s\n// By student %s.\n", pool[rng.IntN(len(pool))], s.ID)
		}
	}
	return nil
}
