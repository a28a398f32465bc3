// Package madeup generates classes of made-up students, to test and to measure with.
package madeup

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"testing/fstest"

	"eightqueens/tools/internal/course"
)

// A Student is what one student hands in.
type Student struct {
	ID      string
	Files   map[string][]byte // by their paths in a workspace
	Trouble *Trouble          // nil for right work
}

// Class returns n students with right work on the given lessons. No two files
// are alike, so no cache can grade one student from another.
func Class(n int, lessons []*course.Exercise) []Student {
	class := make([]Student, n)
	for i := range class {
		s := Student{ID: strconv.Itoa(10001 + i), Files: map[string][]byte{}}
		for _, l := range lessons {
			s.Files[file(l)] = fmt.Appendf(l.Reference(), "\n// Author tells this file from all others.\nfunc Author() int { return %s }\n", s.ID)
		}
		class[i] = s
	}
	return class
}

func file(l *course.Exercise) string { return l.Dir() + "/" + l.File() }

// WriteFolders writes a folder for each student into dir, named by their ID.
func WriteFolders(dir string, class []Student) error {
	for _, s := range class {
		files := fstest.MapFS{}
		for name, data := range s.Files {
			files[name] = &fstest.MapFile{Data: data}
		}
		if err := os.CopyFS(filepath.Join(dir, s.ID), files); err != nil {
			return err
		}
	}
	return nil
}

// WriteCanvas writes the class as a Canvas download, and as the gradebook of an
// assignment that is worth 100 points.
func WriteCanvas(download, gradebook io.Writer, class []Student) error {
	z, attachment := zip.NewWriter(download), 9_000_000
	roster := "Student,ID,Section,Queens (7731)\n    Points Possible,,,100\n"
	for _, s := range class {
		roster += fmt.Sprintf("\"Madeup, No. %s\",%[1]s,A,\n", s.ID)
		for _, name := range slices.Sorted(maps.Keys(s.Files)) {
			attachment++
			w, err := z.Create(fmt.Sprintf("madeupno%s_%[1]s_%d_%s", s.ID, attachment, path.Base(name)))
			if err != nil {
				return err
			}
			if _, err := w.Write(s.Files[name]); err != nil {
				return err
			}
		}
	}
	_, err := io.WriteString(gradebook, roster)
	return errors.Join(err, z.Close())
}
