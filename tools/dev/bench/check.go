package main

import (
	"fmt"
	"os"
	"time"

	"eightqueens/tools/internal/course"
)

// check times kata check and go test, each after an edit that changes the code.
func (b bench) check() error {
	fmt.Printf("\n%-16s %10s %10s %7s\n", "after an edit", "kata check", "go test", "ratio")
	worst := 0.0
	for _, l := range course.Lessons() {
		times, err := medians(11, b.afterEdit(l, b.kata, "check", l.ID), b.afterEdit(l, "go", "test", "./"+l.Dir()))
		if err != nil {
			return err
		}
		worst = max(worst, times[0]/times[1])
		fmt.Printf("%-16s %9.3fs %9.3fs %7.2f\n", l, times[0], times[1], times[0]/times[1])
	}
	fmt.Printf("The worst ratio is %.2f.\n", worst)
	return nil
}

// practice times a check of each practice problem and lesson of part 4 beside one of lesson 13.
func (b bench) practice() error {
	yardstick := course.Lessons().Get("13-subsetsum")
	fmt.Printf("\n%-16s %10s %10s %7s\n", "after an edit", "kata check", "lesson 13", "ratio")
	for _, l := range course.BuiltIn().Problems() {
		times, err := medians(11, b.afterEdit(l, b.kata, "check", l.ID), b.afterEdit(yardstick, b.kata, "check", yardstick.ID))
		if err != nil {
			return err
		}
		fmt.Printf("%-16s %9.3fs %9.3fs %7.2f\n", l, times[0], times[1], times[0]/times[1])
	}
	return nil
}

// afterEdit returns a contestant that changes the lesson's reference, and then times a command.
func (b bench) afterEdit(l *course.Exercise, name string, args ...string) func() (float64, error) {
	return func() (float64, error) {
		src := fmt.Appendf(l.Reference(), "\nfunc Edit() int { return %d }\n", time.Now().UnixNano())
		if err := os.WriteFile(b.path("workspace", l.Dir(), l.File()), src, 0o644); err != nil {
			return 0, err
		}
		return timed(b.command(name, args...))
	}
}
