package main

import (
	"fmt"
	"os"
	"os/exec"

	"eightqueens/tools/course"
)

// check times kata check and go test, each after an edit that changes the code.
func (b bench) check() error {
	fmt.Printf("\n%-16s %10s %10s %7s\n", "after an edit", "kata check", "go test", "ratio")
	edits, worst := 0, 0.0
	for _, l := range course.All() {
		afterEdit := func(cmd func() *exec.Cmd) func() (float64, error) {
			return func() (float64, error) {
				edits++
				src := fmt.Appendf(l.Reference(), "\nfunc Edit() int { return %d }\n", edits)
				if err := os.WriteFile(b.path("workspace", l.Dir(), l.File()), src, 0o644); err != nil {
					return 0, err
				}
				return timed(cmd())
			}
		}
		times, err := medians(11,
			afterEdit(func() *exec.Cmd { return b.command(b.kata, "check", l.ID()) }),
			afterEdit(func() *exec.Cmd { return b.command("go", "test", "./"+l.Dir()) }))
		if err != nil {
			return err
		}
		worst = max(worst, times[0]/times[1])
		fmt.Printf("%-16s %9.3fs %9.3fs %7.2f\n", l, times[0], times[1], times[0]/times[1])
	}
	fmt.Printf("The worst ratio is %.2f; the target is at most 0.5.\n", worst)
	return nil
}
