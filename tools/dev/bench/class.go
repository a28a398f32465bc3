package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"eightqueens/tools/internal/config"
	"eightqueens/tools/internal/teach/class/madeup"
)

// goTestCore returns the arguments of one go test for all of part 1, so that it uses every core.
// Wrong work may never end, so it gets a second.
func goTestCore() []string {
	args := []string{"test", "-timeout=1s"}
	for _, l := range config.Default().Lessons {
		args = append(args, "./"+l.Dir())
	}
	return args
}

func (b bench) rightClass() error { return b.class("right") }
func (b bench) realClass() error  { return b.class("real") }

// class times kata class beside a loop of go test over the same work. In a real class, a fifth of that is wrong.
func (b bench) class(kind string) error {
	lessons := config.Default().Lessons
	students := madeup.Class(1+b.students, lessons) // the first only warms the caches
	if kind == "real" {
		if err := b.spoil(students[1:], lessons); err != nil {
			return err
		}
	}
	if err := madeup.WriteFolders(b.path(kind), students[1:]); err != nil {
		return err
	}
	goTest := func(s madeup.Student) (float64, error) {
		for path, data := range s.Files {
			if err := os.WriteFile(b.path("workspace", path), data, 0o644); err != nil {
				return 0, err
			}
		}
		run, err := weighed(b.command("go", goTestCore()...))
		return run.seconds, err
	}
	if _, err := goTest(students[0]); err != nil {
		return err
	}
	if _, err := timed(b.command(b.kata, "grade")); err != nil {
		return err
	}

	// Half of the loop runs before kata and half after, in case the machine's speed drifts.
	var loop float64
	loopOver := func(some []madeup.Student) error {
		for _, s := range some {
			seconds, err := goTest(s)
			if err != nil {
				return err
			}
			loop += seconds
		}
		return nil
	}
	half, atStart := 1+b.students/2, b.cacheSize()
	if err := loopOver(students[1:half]); err != nil {
		return err
	}
	beforeKata := b.cacheSize()
	kata, peak, err := b.kataClass(kind)
	if err != nil {
		return err
	}
	left := b.cacheSize() - beforeKata
	if err := loopOver(students[half:]); err != nil {
		return err
	}
	fmt.Printf("\nA %s class of %d students, lessons 01-06\n", kind, b.students)
	fmt.Printf("%-12s %7.1fs, %4d MB left in caches, peak memory %d MB\n", "kata class", kata, left>>20, peak)
	fmt.Printf("%-12s %7.1fs, %4d MB left in caches\n", "go test", loop, (b.cacheSize()-atStart-left)>>20)
	fmt.Printf("kata is %.1f times as fast.\n", loop/kata)

	if err := os.WriteFile(b.path(kind+"-grades", "decisions.csv"), []byte("student,days_late\n"+students[1].ID+",1\n"), 0o644); err != nil {
		return err
	}
	again, _, err := b.kataClass(kind)
	fmt.Printf("Applying a decision takes %.1fs.\n", again)
	return err
}

// kataClass grades a class. In the right one, everyone must get full marks.
func (b bench) kataClass(kind string) (seconds float64, peak int, err error) {
	run, err := weighed(b.command(b.kata, "class", b.path(kind), "--out", b.path(kind+"-grades")))
	if err != nil {
		return 0, 0, err
	}
	grades, err := os.ReadFile(b.path(kind+"-grades", "grades.csv"))
	if full := bytes.Count(grades, []byte(",60,60,")); err == nil && kind == "right" && full != b.students {
		err = fmt.Errorf("only %d of %d students got full marks", full, b.students)
	}
	return run.seconds, run.peak, err
}

func (b bench) cacheSize() (size int64) {
	for _, cache := range []string{"go-cache", "kata-cache"} {
		_ = filepath.WalkDir(b.path(cache), func(_ string, entry fs.DirEntry, err error) error {
			if err == nil && entry.Type().IsRegular() {
				if info, err := entry.Info(); err == nil {
					size += info.Size()
				}
			}
			return err
		})
	}
	return size
}
