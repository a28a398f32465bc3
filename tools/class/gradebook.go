package class

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"eightqueens/tools/lms"
	"eightqueens/tools/words"
)

// enter puts a grade in the upload, unless the gradebook's mark is one that somebody has
// given since an earlier run and the instructor does not insist.
func (b Batch) enter(r *Row, o *outcome, insist bool) {
	if _, listed := b.Roster.Find(r.Student); !listed || o.Student.Unknown != "" {
		r.Held = o.Held != "" && r.Status == Graded
		return
	}
	if o.Column != b.Roster.Column {
		o.Column, o.Marks, o.Held = b.Roster.Column, b.inferMarks(r.Student), ""
	}
	found := b.Roster.Mark(r.Student)
	if len(o.Marks) == 0 {
		o.Marks = []string{found}
	}
	if r.Status != Graded {
		return
	}
	g := lms.Grade{Score: *r.Score, Max: r.Max}
	mark, known := b.Roster.Scale(g), slices.Index(o.Marks, found)
	switch {
	case insist, known >= 0 && found != "", cmp.Or(found, o.Held) == number(mark):
		o.Held = ""
	case found != "": // an empty cell may be that of an older roster, and so releases nothing
		o.Held = found
	}
	if r.Mark, r.Held = &mark, o.Held != ""; r.Held {
		r.Notes = append(r.Notes, words.Plain(fmt.Sprintf("somebody has put %s in the gradebook, so %s leaves it alone; %sto replace it by %g, add --overwrite",
			o.Held, uploadFile, b.toKeep(r.Student, o.Held), mark)))
		return
	}
	if was, is := b.Roster.Replaces(r.Student, g); was != "" && !o.Student.Locked {
		r.Notes = append(r.Notes, words.Plain(fmt.Sprintf("%s replaces the mark in the roster: %s becomes %s", uploadFile, was, is)))
	}
	// The gradebook has passed the marks before the one that it holds. A return to one is somebody's doing.
	o.Marks = slices.Clone(o.Marks[max(known, 0):])
	for _, m := range []string{found, number(mark)} {
		if !slices.Contains(o.Marks, m) {
			o.Marks = append(o.Marks, m)
		}
	}
	r.uploaded = true
}

// toKeep gives the decision that agrees with a mark of the gradebook's, if there is one.
func (b Batch) toKeep(student, mark string) string {
	n, err := strconv.ParseFloat(mark, 64)
	if err != nil || n < 0 || n > b.Roster.Max {
		return ""
	}
	return fmt.Sprintf("to keep it, give %s the score %g in %s; ", student, math.Round(100*n/b.Roster.Max*b.Max)/100, decisionsFile)
}

// inferMarks returns the mark that an older kata gave a student, as it kept none.
func (b Batch) inferMarks(student string) []string {
	was := b.before[student]
	score, most, _ := strings.Cut(was.Grade, "/")
	x, err1 := strconv.ParseFloat(score, 64)
	y, err2 := strconv.ParseFloat(most, 64)
	if was.Student.ID != "" || err1 != nil || err2 != nil || !folder(b.Out).has(uploadFile) {
		return nil
	}
	return []string{number(b.Roster.Scale(lms.Grade{Score: x, Max: y}))}
}

// shifts returns a notice if this run has other points than the last, or fills another column.
func (b Batch) shifts() (notices []string) {
	for _, was := range b.before {
		if was.Max != 0 && was.Max != b.Max {
			notices = append(notices, fmt.Sprintf("The last run was out of %g points, and this one is out of %g. If you did not mean that, name the assignment's settings with --config.", was.Max, b.Max))
		}
		if _, listed := b.Roster.Find(was.Student.ID); listed && was.Column != "" && was.Column != b.Roster.Column {
			notices = append(notices, words.Plain(fmt.Sprintf("The last upload was for the column %q, and this one is for %q. If you did not mean that, name the right one with --column.", was.Column, b.Roster.Column)))
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(notices)))
}
