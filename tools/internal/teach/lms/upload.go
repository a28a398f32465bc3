package lms

import (
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
)

// A Mark is a cell of the gradebook: a number, in one spelling for each, or a text such
// as EX. It is empty if there is none.
type Mark string

// ExcusedMark excuses a student in Canvas. Moodle has no such mark.
const ExcusedMark Mark = "EX"

func markOf(n float64) Mark { return Mark(strconv.FormatFloat(n, 'f', -1, 64)) }

// Number returns the value of a mark that is a number.
func (m Mark) Number() (float64, bool) {
	n, err := strconv.ParseFloat(string(m), 64)
	return n, err == nil
}

// Mark returns the mark that the roster holds for a student. A nil roster holds none.
func (r *Roster) Mark(id string) Mark {
	if _, listed := r.Find(id); !listed {
		return ""
	}
	text := strings.TrimSpace(r.rows[r.byID[id]][r.grade])
	if n, ok := Mark(strings.Replace(text, ",", ".", 1)).Number(); ok {
		return markOf(n)
	}
	if strings.EqualFold(text, string(ExcusedMark)) {
		return ExcusedMark
	}
	return Mark(strings.Trim(text, "-"))
}

// Scale returns the mark for a score out of most, to two decimals. Rounding alone must not
// pass the maximum.
func (r *Roster) Scale(score, most float64) Mark {
	mark := math.Round(score/most*r.Max*100) / 100
	if score <= most {
		mark = min(mark, r.Max)
	}
	return markOf(mark)
}

// Takes reports whether an upload can give a mark. Canvas takes one above the maximum as
// extra credit, and Moodle skips it silently.
func (r *Roster) Takes(m Mark) bool {
	n, _ := m.Number()
	return r.Format != Moodle || n <= r.Max
}

// Shows reports whether shown is how the roster would show a mark that was uploaded.
// Moodle rounds it to the course's decimals.
func (r *Roster) Shows(uploaded, shown Mark) bool {
	x, xIsNumber := uploaded.Number()
	y, yIsNumber := shown.Number()
	if r.Format != Moodle || !xIsNumber || !yIsNumber {
		return uploaded == shown
	}
	scale := math.Pow10(r.decimals)
	const nudge = 1e-6 // so that 66.65, which is stored as a little less, rounds up
	return math.Round(x*scale+nudge) == math.Round(y*scale)
}

// An Entry is what an upload says of one student.
type Entry struct {
	Mark    Mark
	Comment string // plain text, for a worksheet that has a column for it
}

// HasOthersComment reports whether the worksheet has a comment for a student that is not
// all the kit's own.
func (r *Roster) HasOthersComment(id string) bool {
	i, listed := r.byID[id]
	return listed && r.TakesComments() && !isOwnComment(r.rows[i][r.comments])
}

// TakesComments reports whether the roster has a column for comments that can be filled in.
func (r *Roster) TakesComments() bool { return r.comments >= 0 }

// WriteUpload writes the file to import, in UTF-8 with commas. It has a row for each student
// who has an entry, by ID, and for no other: a blank cell can erase a grade. It has the column
// of comments only if that replaces nobody else's.
func (r *Roster) WriteUpload(w io.Writer, entries map[string]Entry) error {
	rows := slices.Clone(r.head)
	othersComments := false
	for i, s := range r.Students {
		entry, ok := entries[s.ID]
		if !ok {
			continue
		}
		cells := slices.Clone(r.rows[i])
		cells[r.grade] = r.spell(entry.Mark)
		if r.TakesComments() {
			cells[r.comments] = commentHTML(entry.Comment)
		}
		rows = append(rows, cells)
		othersComments = othersComments || r.HasOthersComment(s.ID)
	}
	if othersComments {
		for i, cells := range rows {
			rows[i] = slices.Concat(cells[:r.comments], cells[r.comments+1:])
		}
	}
	return WriteCSV(w, rows)
}

// spell writes a mark as the system reads it.
func (r *Roster) spell(m Mark) string {
	if r.decimalComma {
		return strings.Replace(string(m), ".", ",", 1)
	}
	return string(m)
}
