// Package slips reads the sets of mistakes on which the mend and the findings are measured.
//
// A set of slips is a folder of txtar files, each named after its exercise: 02-closure.txtar.
// The first file in one is a right solution. Each other is a slip in it: a line
// that describes it, and then hunks as in a diff, each after a line "@@".
//
// A set of first attempts is one txtar file of whole solutions, with names such as
// maze--flood-fill.go. Each faulty line ends in a comment that begins with FAULT.
package slips

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/txtar"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/source"
)

// A Slip is a solution with a small mistake in it.
type Slip struct {
	Name   string // such as "02-closure/no-return"
	Lesson *course.Exercise
	Fault  string // in a sentence
	Right  string
	Wrong  string
}

// Read returns the slips in a set.
func Read(dir string) (all []Slip, err error) {
	paths, _ := filepath.Glob(filepath.Join(dir, "*.txtar")) // the pattern is sound
	if paths == nil {
		return nil, fmt.Errorf("%s holds no slips; a set has files such as 02-closure.txtar", dir)
	}
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), ".txtar")
		number, _, _ := strings.Cut(name, "-")
		lesson, err := course.BuiltIn().Find(number)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		archive, err := txtar.ParseFile(path)
		if err != nil {
			return nil, err
		}
		for i := 1; i < len(archive.Files); i++ {
			s := Slip{Name: name + "/" + archive.Files[i].Name, Lesson: lesson, Right: string(archive.Files[0].Data)}
			s.Fault, _, _ = strings.Cut(string(archive.Files[i].Data), "\n")
			if s.Wrong, err = source.ApplyHunks(s.Right, string(archive.Files[i].Data)); err != nil {
				return nil, fmt.Errorf("%s: %w", s.Name, err)
			}
			all = append(all, s)
		}
	}
	return all, nil
}

// An Attempt is a solution as a learner may first save it.
type Attempt struct {
	Name   string
	Lesson *course.Exercise
	Source string // without its labels
	Faulty []int  // lines
}

// ReadAttempts returns the attempts in a set.
func ReadAttempts(path string) (all []Attempt, err error) {
	archive, err := txtar.ParseFile(path)
	if err != nil {
		return nil, err
	}
	for _, f := range archive.Files {
		a := Attempt{Name: strings.TrimSuffix(f.Name, ".go")}
		name, _, _ := strings.Cut(f.Name, "--")
		if a.Lesson, err = course.BuiltIn().Find(name); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		for i, line := range strings.Split(strings.TrimSuffix(string(f.Data), "\n"), "\n") {
			code, _, isFaulty := strings.Cut(line, " // FAULT")
			a.Source += code + "\n"
			if isFaulty {
				a.Faulty = append(a.Faulty, i+1)
			}
		}
		all = append(all, a)
	}
	return all, nil
}
