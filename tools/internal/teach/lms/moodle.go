package lms

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"eightqueens/tools/internal/lazy"
)

var (
	// moodleID matches "Participant 3107", in any language.
	moodleID = lazy.Regexp(`^\pL[^\d,;|]*(\d+)$`)
	// moodleDate matches a date with its time, in any language, or the dash for none.
	moodleDate   = lazy.Regexp(`^'?-$|\pN{2}.*\PN\pN\pN? ?[:.h時时시] ?\pN\pN\PN{0,8}$`)
	decimalComma = lazy.Regexp(`,\d+([eE][+-]?\d+)?$`)
)

// isMoodle knows a worksheet by its header or, as that may be translated, by its
// shape: many columns, and the same word before a number in each row of the first.
func isMoodle(s sheet) bool {
	const fewestColumns = 5
	if s.header.column("Identifier") >= 0 {
		return len(s.header.cells) > 1
	}
	if len(s.rows) == 0 || len(s.header.cells) < fewestColumns || s.header.cell(1) == "" || moodleID().MatchString(s.header.cell(0)) {
		return false
	}
	word := func(line row) string { return strings.TrimRight(line.cell(0), "0123456789") }
	fits := func(line row) bool { return moodleID().MatchString(line.cell(0)) && word(line) == word(s.rows[0]) }
	misfit := func(line row) bool { return !fits(line) && hasDigit(line.cell(0)) } // a row of totals has none
	return fits(s.rows[0]) && !slices.ContainsFunc(s.rows, misfit)
}

// readMoodle reads a worksheet. The upload keeps its columns, because Moodle looks for
// several of them by their translated names.
func (r *Roster) readMoodle(s sheet, asked string) error {
	const modified = "Last modified (grade)"
	if s.header.column("Identifier") >= 0 && s.header.column(modified) < 0 {
		return fmt.Errorf("it lacks the column %q, which Moodle needs; download the worksheet again", modified)
	}
	r.grade = s.header.column(cmp.Or(asked, "Grade"))
	if r.grade < 0 {
		return &ColumnError{asked, s.header.texts()}
	}
	r.Column = s.header.cell(r.grade)
	maximum := s.header.column("Maximum grade")
	if maximum < 0 {
		maximum = r.grade + 1 // where Moodle puts it
	}
	identifier := max(s.header.column("Identifier"), 0)
	name := moodleNames(s)
	r.comments = s.header.column("Feedback comments")
	r.translated = s.header.column("Identifier") < 0
	width := len(s.header.cells)
	if r.translated {
		r.notices = append(r.notices, translatedNotice)
		r.comments = -1
		width = widthWithoutComments(s, maximum)
	}
	r.head = [][]string{s.header.texts()[:width]}

	for _, line := range s.rows {
		id := moodleID().FindStringSubmatch(line.cell(identifier))
		if !hasDigit(line.cell(identifier)) && (line.cell(name) == "" || sumsUp(line.cell(identifier), line.cell(name))) {
			r.skip(line)
			continue
		}
		if id == nil {
			return line.errorf(`the identifier %q is not like "Participant 3107"; download the worksheet again, or delete that line`, line.cell(identifier))
		}
		points, err := line.maximum(maximum)
		if err != nil {
			return err
		}
		if r.Max != 0 && points != r.Max {
			return line.errorf("the maximum is %v, but %v above; download the worksheet again", points, r.Max)
		}
		r.Max = points
		r.decimalComma = r.decimalComma || decimalComma().MatchString(line.cell(maximum))
		// A spreadsheet drops the zeros of 100.00, but not the decimals of a grade.
		r.decimals = max(r.decimals, decimalsOf(line.cell(maximum)), decimalsOf(line.cell(r.grade)))

		cells := make([]string, width)
		copy(cells, line.cells)
		for i := range cells {
			if i != r.comments { // those are only read
				cells[i] = Text(cells[i])
			}
		}
		cells[identifier] = id[0]
		student := Student{ID: id[1], Name: line.cell(name)}
		if !r.translated && s.header.column("Group") < 0 { // or the id would be taken for a group's
			student.ReplyTo = moodleReply(student.Name, student.ID)
		}
		if r.translated {
			student.guessStatus(line, r.grade)
		} else {
			student.readStatus(s.header, line)
		}
		if err := r.add(line, student, cells); err != nil {
			return err
		}
	}
	return nil
}

// widthWithoutComments returns how many columns of a translated worksheet can go back.
// Its comments cannot be told by their header, but they follow the last column of dates.
func widthWithoutComments(s sheet, maximum int) int {
	for i := len(s.header.cells) - 1; i > maximum; i-- {
		undated := func(line row) bool { return hasDigit(line.cell(0)) && !moodleDate().MatchString(line.cell(i)) }
		if !slices.ContainsFunc(s.rows, undated) {
			return i + 1
		}
	}
	return len(s.header.cells)
}

func decimalsOf(number string) int {
	m := points().FindStringSubmatch(number)
	if m == nil {
		return 0
	}
	return len(m[2])
}

func hasDigit(s string) bool { return strings.ContainsAny(s, "0123456789") }

// moodleNames returns the column of full names, or -1 under blind marking. In a
// translated sheet it is the second, unless that repeats itself as a status does.
func moodleNames(s sheet) int {
	if s.header.column("Identifier") >= 0 {
		return s.header.column("Full name")
	}
	distinct := map[string]bool{}
	for _, line := range s.rows {
		distinct[line.cell(1)] = true
	}
	if 2*len(distinct) <= len(s.rows) {
		return -1
	}
	return 1
}
