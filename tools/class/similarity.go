package class

import (
	"bytes"
	"cmp"
	"os"
	"path"
	"strings"

	"eightqueens/tools/course"
	"eightqueens/tools/submission"
)

// A similarity tool reads a folder for each student, and one of code that all were given.

// writeSources writes the lessons that a student has started.
func (b Batch) writeSources(draft folder, r record) (err error) {
	for _, l := range b.Lessons {
		if files := r.files(l); b.Catalogue.Exercise(l).Started(files) {
			err = cmp.Or(err, draft.writeLesson(path.Join(studentsDir, strings.TrimSuffix(path.Base(r.Feedback), ".txt")), l, files))
		}
	}
	return err
}

// writeBase writes the stubs.
func (b Batch) writeBase(draft folder) (err error) {
	for _, l := range b.Lessons {
		e := b.Catalogue.Exercise(l)
		err = cmp.Or(err, draft.writeLesson(baseDir, l, e.Files(e.Stub())))
	}
	return err
}

func (f folder) writeLesson(dir string, l course.Lesson, files []submission.File) error {
	err := os.MkdirAll(f.path(dir, l.ID()), 0o750)
	for _, file := range files {
		err = cmp.Or(err, os.WriteFile(f.path(dir, l.ID(), file.Name), bytes.ReplaceAll(file.Data, []byte("\r\n"), []byte("\n")), 0o640))
	}
	return err
}

// files returns those that were graded for a lesson.
func (r record) files(l course.Lesson) []submission.File {
	if r.Work == nil {
		return nil
	}
	return r.Work.Lessons[l.ID()].Files
}
