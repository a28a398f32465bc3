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
	rows := slices.Clone(r.head)
	for i, s := range r.Students {
		g, ok := grades[s.ID]
		if !ok || s.Excused {
			continue
		}
		share := g.Score / g.Max
		if math.IsNaN(share) || g.Score < 0 || share < 0 || share > 1 {
			return fmt.Errorf("student %s has the impossible grade %v out of %v", s.ID, g.Score, g.Max)
		}
		cells := slices.Clone(r.rows[i])
		cells[r.grade] = r.number(r.scale(g))
		rows = append(rows, cells)
	}
	return WriteCSV(w, rows)
}

// Replaces returns the mark that the roster holds for a student and the one that g
// would put in its place. Both are empty if it holds none, or the same. A nil
// roster holds none.
func (r *Roster) Replaces(id string, g Grade) (was, is string) {
	if _, ok := r.find(id); !ok {
		return "", ""
	}
	was = strings.TrimSpace(r.rows[r.byID[id]][r.grade])
	mark, err := strconv.ParseFloat(strings.Replace(was, ",", ".", 1), 64)
	if was == "" || was == "-" || err == nil && mark == r.scale(g) {
		return "", ""
	}
	return was, r.number(r.scale(g))
}

// scale returns g out of r.Max, to two decimals. Rounding must not pass the
// maximum: Moodle would skip the grade silently.
func (r *Roster) scale(g Grade) float64 {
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
