package lms

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"eightqueens/tools/internal/lazy"
)

// A Roster is a Canvas gradebook export or a Moodle grading worksheet, narrowed to
// one assignment.
type Roster struct {
	Format   Format
	Column   string    // the header of the assignment's column
	Max      float64   // the assignment's maximum
	Students []Student // in the roster's order, with no work

	byID       map[string]int // positions in Students
	translated bool           // a Moodle worksheet that is not in English
	notices    []string

	// The upload, with the marks that the roster came with.
	head         [][]string // the rows above the students
	rows         [][]string // a row for each of Students
	grade        int        // the column to fill in
	comments     int        // the column of Moodle's comments, or -1
	decimalComma bool
	decimals     int // that Moodle shows of a grade
}

// ReadRoster reads a CSV file, as it was exported or as a spreadsheet saved it. Column is
// the header of the assignment's column or, for Canvas, its title or id alone. It may be
// empty if there is no choice; if it does not settle the choice, the error is a *ColumnError.
func ReadRoster(data []byte, column string) (*Roster, error) {
	s, err := readSheet(data)
	if err != nil {
		return nil, err
	}
	for _, line := range s.rows {
		for i := len(s.header.cells); i < len(line.cells); i++ {
			if line.cell(i) != "" {
				return nil, line.errorf("it has more cells than the header; put quotes around a cell that holds the separator")
			}
		}
	}
	r := &Roster{Format: s.format, byID: map[string]int{}, comments: -1}
	read := r.readCanvas
	if s.format == Moodle {
		read = r.readMoodle
	}
	if err := read(s, strings.TrimSpace(column)); err != nil {
		return nil, err
	}
	if len(r.Students) == 0 {
		return nil, errors.New("it lists no students; export it again with no filter set")
	}
	return r, nil
}

// add enters the student found on line, with the cells of their row in the upload.
func (r *Roster) add(line row, s Student, cells []string) error {
	if twin, ok := r.Find(s.ID); ok {
		if twin.Name == s.Name && twin.Excused == s.Excused {
			return nil
		}
		return line.errorf("the id %s is given to both %q and %q; export the roster again", s.ID, twin.Name, s.Name)
	}
	r.byID[s.ID] = len(r.Students)
	r.Students = append(r.Students, s)
	r.rows = append(r.rows, cells)
	return nil
}

var total = lazy.Regexp(`(?i)^(grand |class )?(totals?|sum|count|average|mean|median):?$`)

// sumsUp reports whether one of the cells labels a row of totals.
func sumsUp(cells ...string) bool { return slices.ContainsFunc(cells, total().MatchString) }

// skip passes over a line that someone added, such as a row of totals.
func (r *Roster) skip(line row) {
	r.notices = append(r.notices, fmt.Sprintf("Skipped line %d of the roster (%s), as it is no student's.", line.line, line.opening()))
}

// Find looks a student up. A nil roster has none.
func (r *Roster) Find(id string) (Student, bool) {
	if r != nil {
		if i, ok := r.byID[id]; ok {
			return r.Students[i], true
		}
	}
	return Student{}, false
}

// SharesStudents reports whether anyone is on both rosters.
func (r *Roster) SharesStudents(other *Roster) bool {
	return slices.ContainsFunc(other.Students, func(s Student) bool {
		_, listed := r.Find(s.ID)
		return listed
	})
}

// A ColumnError says that the user has to name the assignment's column.
type ColumnError struct {
	Asked      string   // what the user named, if anything
	Candidates []string // the headers to choose from
}

func (e *ColumnError) Error() string {
	cause := "several columns could be the assignment"
	if e.Asked != "" {
		cause = fmt.Sprintf("%q does not single out an assignment's column", e.Asked)
	}
	return fmt.Sprintf(`%s; name one with --column: "%s"`, cause, strings.Join(e.Candidates, `", "`))
}

// points matches a number with optional thousands and decimals, in any locale, and
// as a spreadsheet's scientific format has it: 1.0000E+02.
var points = lazy.Regexp(`^(\d+|\d{1,3}(?:[.,' ]\d{3})+)(?:[.,](\d+))?([eE][+-]?\d+)?$`)

// maximum reads the assignment's maximum from column i.
func (r row) maximum(i int) (float64, error) {
	text := r.cell(i)
	m := points().FindStringSubmatch(text)
	if m == nil {
		return 0, r.errorf("the maximum %q is not a number; have the assignment graded in points, and export again", text)
	}
	whole, decimals, exponent := m[1], m[2], m[3]
	if len(decimals) == 3 && len(whole) <= 3 && whole != "0" && exponent == "" {
		return 0, r.errorf("the maximum %q may have thousands or decimals; write it with two decimals, as in 1000.00", text)
	}
	whole = strings.NewReplacer(".", "", ",", "", "'", "", " ", "").Replace(whole)
	n, err := strconv.ParseFloat(whole+"."+decimals+exponent, 64)
	if err != nil || n == 0 {
		return 0, r.errorf("the maximum is %s; give the assignment its points, and export again", text)
	}
	return n, nil
}
