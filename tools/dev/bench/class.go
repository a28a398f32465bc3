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

// class times kata class beside a loop of go test over the same work.
func (b bench) class() error {
	lessons := config.Default().Lessons
	students := madeup.Class(1+b.students, lessons) // the first only warms the caches
	if err := madeup.WriteFolders(b.path("class"), students[1:]); err != nil {
		return err
	}
	goTest := func(s madeup.Student) (float64, error) {
		for path, data := range s.Files {
			if err := os.WriteFile(b.path("workspace", path), data, 0o644); err != nil {
				return 0, err
			}
		}
		args := []string{"test"} // one call for all lessons, so that it uses every core
		for _, l := range lessons {
			args = append(args, "./"+l.Dir())
		}
		return timed(b.command("go", args...))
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
	kata, peak, err := b.kataClass()
	if err != nil {
		return err
	}
	left := b.cacheSize() - beforeKata
	if err := loopOver(students[half:]); err != nil {
		return err
	}
	fmt.Printf("\n%d students, lessons 01-06\n", b.students)
	fmt.Printf("%-12s %7.1fs, %4d MB left in caches, peak memory %d MB\n", "kata class", kata, left>>20, peak)
	fmt.Printf("%-12s %7.1fs, %4d MB left in caches\n", "go test", loop, (b.cacheSize()-atStart-left)>>20)
	fmt.Printf("kata is %.1f times as fast.\n", loop/kata)

	if err := os.WriteFile(b.path("grades", "decisions.csv"), []byte("student,days_late\n"+students[1].ID+",1\n"), 0o644); err != nil {
		return err
	}
	again, _, err := b.kataClass()
	fmt.Printf("Applying a decision takes %.1fs.\n", again)
	return err
}

// kataClass grades the class, in which everyone must get full marks.
func (b bench) kataClass() (seconds float64, peak int, err error) {
	run, err := weighed(b.command(b.kata, "class", b.path("class"), "--out", b.path("grades")))
	if err != nil {
		return 0, 0, err
	}
	grades, err := os.ReadFile(b.path("grades", "grades.csv"))
	if full := bytes.Count(grades, []byte(",60,60,")); err == nil && full != b.students {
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
