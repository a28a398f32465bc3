package build

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"eightqueens/tools/course"
	"eightqueens/tools/submission"
)

// Plain builds lessons that have passed into one driver that counts no steps,
// in them or in the references that they import, so that it can be timed. They
// are screened and confined as ever, but only the caller can stop a runaway.
//
// The driver offers only what each lesson's harness exports. That is one more
// file of the lesson's package, which is kata's own and is not screened.
func (tc *Toolchain) Plain(ctx context.Context, dir string, work map[course.Lesson][]submission.File, harness func(course.Lesson) []byte) (*Program, error) {
	lessons := slices.Sorted(maps.Keys(work))
	imported := slices.DeleteFunc(course.All(), func(l course.Lesson) bool { return l >= slices.Max(lessons) })
	standIn := func(l course.Lesson) string { return filepath.Join(dir, "reference-"+l.ID()) }

	plain := Toolchain{library: library{ToolDir: tc.ToolDir, Packages: maps.Clone(tc.Packages)}, inline: true}
	for _, l := range imported {
		plain.Packages[l.ImportPath()] = standIn(l) + ".a"
	}
	if err := plain.writeImports(dir, work); err != nil {
		return nil, err
	}
	for _, l := range imported {
		if _, err := plain.compilePackage(ctx, standIn(l), l.ImportPath(), l.Files(l.Reference())); err != nil {
			return nil, err
		}
	}
	for _, l := range lessons {
		if _, refusal := tc.screen(l, work[l], 0); refusal != nil {
			return nil, fmt.Errorf("%s is refused: %s", l, refusal.Message)
		}
		files := append(slices.Clip(work[l]), submission.File{Name: exportsFile, Data: harness(l)})
		if _, err := plain.compilePackage(ctx, filepath.Join(dir, l.ID()), workPath(l), files); err != nil {
			return nil, err
		}
	}
	program := &Program{Path: filepath.Join(dir, "plain.exe")}
	return program, plain.link(ctx, dir, program.Path, lessons)
}
