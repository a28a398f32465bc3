package build

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"eightqueens/tools/course"
	"eightqueens/tools/submission"
)

// Woven builds source into which kata has woven many small edits. It is confined
// like any other, but it may import the driver, which switches the edits on, and
// a block that begins with [Seam] counts no step.
func (tc *Toolchain) Woven(ctx context.Context, dir string, l course.Lesson, files []submission.File) (*Program, error) {
	loom := *tc
	loom.woven, loom.Later = true, false
	programs, err := loom.Build(ctx, dir, map[course.Lesson][]submission.File{l: files})
	return programs[l], err
}

// Seam marks a block that kata has added.
const Seam = "/*kata*/"

// Tame reports whether the compiler gets through all the types in files with
// ease, be they right or wrong. Only then is it safe to work them out inside kata.
func (tc *Toolchain) Tame(ctx context.Context, dir string, l course.Lesson, files []submission.File) bool {
	// The compiler comes to this error last.
	last := submission.File{Name: ".last.go", Data: []byte("package " + l.Package() + "; func _() { var _ [0]int = 0 }")}
	if tc.writeImports(dir, nil) != nil {
		return false
	}
	dir = filepath.Join(dir, "_tame")
	defer os.RemoveAll(dir)
	done, _ := tc.compilePackage(ctx, dir, workPath(l), append(slices.Clip(files), last))
	return !done.heavy && strings.Contains(done.output, last.Name+":1:") && strings.Contains(done.output, "[0]int")
}
