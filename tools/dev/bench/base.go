package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"eightqueens/tools/internal/course"
)

// beside times the checkout here beside another commit: the first make, the start of
// kata, and the fastest count.
func (b bench) beside() error {
	here, err := os.Getwd()
	if err != nil {
		return err
	}
	there := b.path("base")
	for _, cmd := range []*exec.Cmd{
		exec.Command("git", "clone", "--shared", "--no-checkout", here, there),
		exec.Command("git", "-C", there, "checkout", b.base),
		exec.Command("go", "-C", there, "mod", "download"),
	} {
		if _, err := timed(cmd); err != nil {
			return err
		}
	}
	kata := func(args ...string) func(kit string) (float64, error) {
		return func(kit string) (float64, error) { return timed(b.command(filepath.Join(kit, "bin", "kata"), args...)) }
	}
	fmt.Printf("\n%-20s %9s %9s %6s\n", "", "here", b.base, "ratio")
	for _, m := range []struct {
		name   string
		rounds int
		run    func(kit string) (float64, error)
	}{
		{"the first make", 1, b.firstMake},
		{"starting kata", 101, kata("--version")},
		{"solve 18, one core", 3, kata("solve", "18", "--method", "fastest", "--workers", "1")},
	} {
		times, err := medians(m.rounds, func() (float64, error) { return m.run(here) }, func() (float64, error) { return m.run(there) })
		if err != nil {
			return err
		}
		fmt.Printf("%-20s %8.4gs %8.4gs %6.2f\n", m.name, times[0], times[1], times[0]/times[1])
	}
	return nil
}

// firstMake times the way from empty caches, but for the modules, to a first verdict.
func (b bench) firstMake(kit string) (float64, error) {
	program := filepath.Join(kit, "bin", "kata")
	if err := cmp.Or(os.RemoveAll(b.path("go-cache")), os.RemoveAll(b.path("kata-cache")), os.RemoveAll(program)); err != nil {
		return 0, err
	}
	build, err := timed(b.command("make", "-C", kit, "build"))
	if err != nil {
		return 0, err
	}
	first := course.Lessons()[0]
	check, err := b.afterEdit(first, program, "check", first.ID)()
	return build + check, err
}
