package class

import (
	"bytes"
	"os"
	"path"
	"slices"
	"strings"

	"eightqueens/tools/internal/source"
	"eightqueens/tools/internal/submission"
)

// A similarity tool reads a folder for each student, and one of code that all were given.

// writeSimilarity writes those folders, unless they are there as they would be.
// They are most of a run's files.
func (r *run) writeSimilarity(draft folder) error {
	sameSources := func(a, b *student) bool {
		return a.Record == b.Record && a.Group == b.Group && a.Published.Feedback == b.Published.Feedback
	}
	if r.out.has(studentsDir) && r.out.has(baseDir) && slices.EqualFunc(r.before.Students, r.after.Students, sameSources) {
		return nil
	}
	if err := os.MkdirAll(draft.path(studentsDir), dirMode); err != nil {
		return err
	}
	for _, l := range r.Settings.Lessons {
		if err := draft.writeLesson(baseDir, l.ID, l.Files(l.Stub())); err != nil {
			return err
		}
	}
	// JPlag refuses base code of under 8 tokens, which one stub may be. A second copy hides nothing more.
	if only := r.Settings.Lessons; len(only) == 1 {
		if err := draft.writeLesson(baseDir, only[0].ID+"-again", only[0].Files(only[0].Stub())); err != nil {
			return err
		}
	}
	groups := map[string]bool{}
	for _, s := range r.after.Students {
		if s.Group != "" && groups[s.Group] {
			continue // a group's work is there once
		}
		groups[s.Group] = true
		if err := r.writeSources(draft, s); err != nil {
			return err
		}
	}
	return nil
}

// sourcesDir returns the folder of the student who has a feedback file.
func sourcesDir(feedback string) string {
	return path.Join(studentsDir, strings.TrimSuffix(path.Base(feedback), ".txt"))
}

// writeSources writes the lessons that a student has started.
func (r *run) writeSources(draft folder, s *student) error {
	rec, err := r.out.readRecord(s.Record)
	if err != nil {
		return err
	}
	for _, l := range r.Settings.Lessons {
		files := rec.Work.Lessons[l.ID].Files
		if !l.Started(files) {
			continue
		}
		if err := draft.writeLesson(sourcesDir(s.Published.Feedback), l.ID, files); err != nil {
			return err
		}
	}
	return nil
}

func (f folder) writeLesson(dir, lesson string, files []source.File) error {
	if err := os.MkdirAll(f.path(dir, lesson), dirMode); err != nil {
		return err
	}
	for _, file := range files {
		data := bytes.ReplaceAll(file.Data, []byte("\r\n"), []byte("\n"))
		if err := os.WriteFile(f.path(dir, lesson, file.Name), data, fileMode); err != nil {
			return err
		}
	}
	return nil
}

// readSources returns what writeSources wrote to dir, by lesson.
func (f folder) readSources(dir string, lessons []string) map[string]submission.Work {
	sources := map[string]submission.Work{}
	for _, lesson := range lessons {
		var files []source.File
		entries, _ := os.ReadDir(f.path(dir, lesson))
		for _, entry := range entries {
			data, err := os.ReadFile(f.path(dir, lesson, entry.Name()))
			if err == nil && path.Ext(entry.Name()) == ".go" {
				files = append(files, source.File{Name: entry.Name(), Data: data})
			}
		}
		if files != nil {
			sources[lesson] = submission.Work{Files: files}
		}
	}
	return sources
}
