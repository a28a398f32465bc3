package lms

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
)

// A Grade is a score out of a maximum, on the kit's own scale.
type Grade struct{ Score, Max float64 }

// WriteUpload writes the file to import, in UTF-8 with commas. Grades are keyed by
// student ID, and are scaled to r.Max and rounded to two decimals.
//
// A student who has no grade is left out, as a blank cell can erase an earlier one.
// So are those who are excused and those who are not on the roster.
func (r *Roster) WriteUpload(w io.Writer, grades map[string]Grade) error {
	entries := map[string]Entry{}
	for id, g := range grades {
		if s, _ := r.Find(id); !s.Excused {
			entries[id] = Entry{Grade: g}
		}
	}
	return r.WriteEntries(w, entries)
}

// An Entry is what the upload says of one student.
type Entry struct {
	Grade
	Comment string // plain text, for a worksheet that has a column for it
}

// WriteEntries is like [Roster.WriteUpload], with comments, and for excused students too.
func (r *Roster) WriteEntries(w io.Writer, entries map[string]Entry) error {
	rows := slices.Clone(r.head)
	for i, s := range r.Students {
		g, ok := entries[s.ID]
		if !ok {
			continue
		}
		share := g.Score / g.Max
		if math.IsNaN(share) || g.Score < 0 || share < 0 || share > 1 {
			return fmt.Errorf("student %s has the impossible grade %v out of %v", s.ID, g.Score, g.Max)
		}
		cells := slices.Clone(r.rows[i])
		cells[r.grade] = r.number(r.Scale(g.Grade))
		if r.TakesComments() && g.Comment != "" {
			cells[r.comments] = addComment(cells[r.comments], g.Comment)
		}
		rows = append(rows, cells)
	}
	return WriteCSV(w, rows)
}

// TakesComments reports whether the upload has a column for comments.
func (r *Roster) TakesComments() bool { return r != nil && r.comments >= 0 }

// Mark returns the mark that the roster holds for a student, in one spelling for
// each number, or "" if there is none. A nil roster holds none.
func (r *Roster) Mark(id string) string {
	if _, ok := r.Find(id); !ok {
		return ""
	}
	text := strings.TrimSpace(r.rows[r.byID[id]][r.grade])
	if mark, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64); err == nil {
		return strconv.FormatFloat(mark, 'f', -1, 64)
	}
	return strings.Trim(text, "-")
}

// Replaces returns the mark that the roster holds for a student and the one that g
// would put in its place. Both are empty if it holds none, or the same.
func (r *Roster) Replaces(id string, g Grade) (was, is string) {
	if mark := r.Mark(id); mark == "" || mark == strconv.FormatFloat(r.Scale(g), 'f', -1, 64) {
		return "", ""
	}
	return strings.TrimSpace(r.rows[r.byID[id]][r.grade]), r.number(r.Scale(g))
}

// Scale returns g out of r.Max, to two decimals. Rounding must not pass the
// maximum: Moodle would skip the grade silently.
func (r *Roster) Scale(g Grade) float64 {
	return min(math.Round(g.Score/g.Max*r.Max*100)/100, r.Max)
}

// number writes n as the system reads it.
func (r *Roster) number(n float64) string {
	s := strconv.FormatFloat(n, 'f', -1, 64)
	if r.decimalComma {
		return strings.Replace(s, ".", ",", 1)
	}
	return s
}
