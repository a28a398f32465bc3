package class

import (
	"bytes"
	"cmp"
	"maps"
	"os"
	"path"
	"strings"

	"eightqueens/tools/course"
	"eightqueens/tools/submission"
)

// A similarity tool reads a folder for each student, and one of code that all were given.

// writeSimilarity writes those folders, unless out has them as they would be.
// They are most of a run's files.
func (b Batch) writeSimilarity(out, draft folder, now map[string]outcome) error {
	if out.has(studentsDir) && out.has(baseDir) && maps.EqualFunc(b.before, now, func(x, y outcome) bool { return x.Sources == y.Sources }) {
		return nil
	}
	err, groups := cmp.Or(os.MkdirAll(draft.path(studentsDir), 0o750), b.writeBase(draft)), map[string]bool{}
	for _, m := range b.members {
		if err == nil && !groups[m.Group] { // a group's work is there once
			groups[m.Group] = m.Group != ""
			err = b.writeSources(out, draft, m, now[m.ID].Feedback)
		}
	}
	return err
}

// writeSources writes the lessons that a student has started.
func (b Batch) writeSources(out, draft folder, m member, feedback string) error {
	r, err := b.recordOf(out, m)
	for _, l := range b.Lessons {
		if files := r.files(l); b.Catalogue.Exercise(l).Started(files) {
			err = cmp.Or(err, draft.writeLesson(path.Join(studentsDir, strings.TrimSuffix(path.Base(feedback), ".txt")), l, files))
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
