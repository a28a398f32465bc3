// Package slips reads the sets of small mistakes on which the mend is measured.
//
// A set is a folder of txtar files, each named after its lesson: 02-closure.txtar.
// The first file in one is a right solution. Each other is a slip in it: a line
// that describes it, and then hunks as in a diff, each after a line "@@".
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
	Right  string
	Wrong  string
}

// Read returns the slips in a set.
func Read(dir string) (all []Slip, err error) {
	paths, _ := filepath.Glob(filepath.Join(dir, "[0-9]*.txtar")) // the pattern is sound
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
			if s.Wrong, err = source.ApplyHunks(s.Right, string(archive.Files[i].Data)); err != nil {
				return nil, fmt.Errorf("%s: %w", s.Name, err)
			}
			all = append(all, s)
		}
	}
	return all, nil
}
