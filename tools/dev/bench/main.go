// Bench times kata beside the tools that it replaces. "make bench" runs it.
//
// Everything happens in a temporary folder, with caches of its own.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
)

// A bench is a workspace to measure in.
type bench struct {
	kata     string
	dir      string
	students int
	sets     string // a pattern for the names of the sets of slips and attempts
	base     string // a commit to compare with
}

func main() {
	log.SetFlags(0)
	var b bench
	flag.StringVar(&b.kata, "kata", "bin/kata", "the program to measure")
	flag.IntVar(&b.students, "students", 300, "the size of the class")
	flag.StringVar(&b.sets, "sets", "*", "the sets of slips and attempts")
	flag.StringVar(&b.base, "base", "HEAD", "the commit that the measurement \"base\" compares with")
	only := flag.String("only", "check,practice,solve,class,real", "the measurements to make")
	flag.Parse()
	if err := b.run(strings.Split(*only, ",")); err != nil {
		log.Fatal("bench: ", err)
	}
}

func (b bench) run(names []string) (err error) {
	if b.kata, err = filepath.Abs(b.kata); err != nil {
		return err
	}
	if b.dir, err = os.MkdirTemp("", "kata-bench-"); err != nil {
		return err
	}
	defer os.RemoveAll(b.dir)
	if err := os.Mkdir(b.path("workspace"), 0o755); err != nil {
		return err
	}
	if _, err := timed(b.command(b.kata, "init", ".")); err != nil {
		return err
	}
	if _, err := weighed(b.command(b.kata, "doctor")); err != nil { // warms the caches
		return err
	}
	fmt.Printf("%s, %s/%s, %d cores\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	for _, name := range names {
		measure, ok := map[string]func() error{
			"check": b.check, "practice": b.practice, "solve": b.solve, "class": b.rightClass, "own": b.own, "base": b.beside,
			"slips": b.slips, "attempts": b.attempts, "real": b.realClass,
		}[name]
		if !ok {
			return fmt.Errorf("there is no measurement %q; use check, practice, solve, class, real, own, base, slips or attempts", name)
		}
		if err := measure(); err != nil {
			return err
		}
	}
	return nil
}

func (b bench) path(names ...string) string {
	return filepath.Join(b.dir, filepath.Join(names...))
}

func (b bench) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Dir = b.path("workspace")
	cmd.Env = append(cmd.Environ(), "GOCACHE="+b.path("go-cache"), "KATA_CACHE="+b.path("kata-cache"))
	return cmd
}

// timed runs cmd, which must succeed, and returns its wall time in seconds.
func timed(cmd *exec.Cmd) (float64, error) {
	start := time.Now()
	if out, err := cmd.CombinedOutput(); err != nil {
		return 0, fmt.Errorf("%v: %w\n%s", cmd, err, out)
	}
	return time.Since(start).Seconds(), nil
}

// medians runs the contestants in turn, round after round, so that a busy moment
// hits them alike. A first round warms the caches and is not counted.
func medians(rounds int, contestants ...func() (float64, error)) ([]float64, error) {
	times := make([][]float64, len(contestants))
	for range 1 + rounds {
		for i, run := range contestants {
			seconds, err := run()
			if err != nil {
				return nil, err
			}
			times[i] = append(times[i], seconds)
		}
	}
	middle := make([]float64, len(times))
	for i := range times {
		middle[i] = slices.Sorted(slices.Values(times[i][1:]))[rounds/2]
	}
	return middle, nil
}
