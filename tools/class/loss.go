package class

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"eightqueens/tools/course"
	"eightqueens/tools/grade"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

// A holding is what a results file has of one student.
type holding struct {
	Student string
	Status  Status
	Result  struct{ Lessons []heldLesson }
}

type heldLesson struct {
	ID     course.Lesson
	Status judge.Status
}

// holdings reads the results in f, by student.
func (f folder) holdings() (map[string]holding, error) {
	data, err := os.ReadFile(f.path(resultsFile))
	if err != nil {
		return nil, err
	}
	var results struct{ Students []holding }
	err = json.Unmarshal(data, &results)
	held := map[string]holding{}
	for _, h := range results.Students {
		held[h.Student] = h
	}
	return held, err
}

func (h holding) sentWork() bool {
	return h.Status != Missing && (h.Status != Excused || h.Result.Lessons != nil)
}

func (h holding) tried(id course.Lesson) bool {
	return slices.ContainsFunc(h.Result.Lessons, func(l heldLesson) bool {
		return l.ID == id && l.Status != grade.Missing && l.Status != grade.Todo
	})
}

// loss names what the run in out has and the one in draft lacks, or returns "".
func (b Batch) loss(out, draft folder) (string, error) {
	now, err := draft.holdings()
	if err != nil {
		return "", err
	}
	before, unreadable := out.holdings()
	lessons, students, thinned := map[course.Lesson]bool{}, 0, 0
	for id, was := range before {
		is, stays := now[id]
		lost := func(l heldLesson) bool { return slices.Contains(b.Lessons, l.ID) && was.tried(l.ID) && !is.tried(l.ID) }
		hasWork := stays && is.sentWork()
		switch {
		case was.sentWork() && !hasWork, !stays && !slices.Contains(b.Class.LeftOut, id):
			students++
		case slices.ContainsFunc(was.Result.Lessons, lost):
			thinned++
		}
		for _, l := range was.Result.Lessons {
			if !slices.Contains(b.Lessons, l.ID) {
				lessons[l.ID] = true
			}
		}
	}

	var parts []string
	if unreadable != nil {
		parts = append(parts, "whatever was in "+resultsFile+", which cannot be read")
	}
	if len(lessons) > 0 {
		parts = append(parts, fmt.Sprintf("%s (%s)", words.Count(len(lessons), "lesson"), strings.Join(course.IDs(slices.Sorted(maps.Keys(lessons))), ", ")))
	}
	if students > 0 {
		parts = append(parts, words.Count(students, "student"))
	}
	if thinned > 0 {
		parts = append(parts, "some work of "+words.Count(thinned, "student"))
	}
	return strings.Join(parts, " and "), nil
}
