package lms

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/words"
)

// DecisionsHeader is the first line of a file of decisions.
const DecisionsHeader = "student,score,days_late,comment,adjust"

// A Decision is what an instructor has settled about one student.
type Decision struct {
	Score    *float64 `json:"score,omitempty"`     // final
	Excused  bool     `json:"excused,omitempty"`   // the score is EX
	DaysLate *int     `json:"days_late,omitempty"` // in the place of what the system says
	Comment  string   `json:"comment,omitempty"`   // for the student
	Adjust   float64  `json:"adjust,omitempty"`    // points to add after any penalty
}

// Final reports whether d settles the mark, whatever the work earns.
func (d Decision) Final() bool { return d.Score != nil || d.Excused }

// ReadDecisions reads decisions, as they were typed or as a spreadsheet saved them, for
// the students with the given ids and scores up to most. Its error names every faulty row.
func ReadDecisions(data []byte, ids []string, most float64) (map[string]Decision, error) {
	text, err := sheetText(data)
	if err != nil || strings.TrimSpace(text) == "" {
		return nil, err
	}
	header, rows, err := decisionRows(text)
	if err != nil {
		return nil, err
	}
	decisions := map[string]Decision{}
	var faults []error
	for _, line := range rows {
		id, err := whose(line.cell(header.column("student")), ids)
		d := decisions[id]
		err = cmp.Or(err, checkCells(header, line, text), d.add(header, line, most))
		if err != nil {
			faults = append(faults, line.errorf("%v", err))
		} else if d != (Decision{}) {
			decisions[id] = d
		}
	}
	return decisions, errors.Join(faults...)
}

func decisionRows(text string) (header row, rows []row, err error) {
	for _, separator := range separators {
		rows, err := readRows(text, separator)
		i := slices.IndexFunc(rows, func(r row) bool { return r.column("student") >= 0 && len(r.cells) > 1 })
		if i < 0 {
			continue
		}
		header = rows[i]
		for j := range header.cells {
			header.cells[j] = strings.NewReplacer(" ", "_", "-", "_").Replace(strings.ToLower(header.cell(j)))
		}
		if !isClear(header) {
			return row{}, nil, header.errorf("the header is not clear; give it each of %s once", DecisionsHeader)
		}
		return header, rows[i+1:], err
	}
	return row{}, nil, fmt.Errorf("it has no header; make its first line %s", DecisionsHeader)
}

// isClear reports whether a header has none of our columns twice, and none of the instructor's
// own that may be one of ours, misspelled. A file need not have the column adjust.
func isClear(header row) bool {
	ours := strings.Split(DecisionsHeader, ",")
	lacks := func(name string) bool { return !slices.Contains(header.cells, name) }
	for i, name := range header.cells {
		switch {
		case name == "":
		case slices.Contains(ours, name):
			if slices.Index(header.cells, name) != i {
				return false
			}
		case lacks("score"), lacks("days_late"), lacks("comment"), lacks("adjust") && strings.HasPrefix(name, "adj"):
			return false
		}
	}
	return true
}

// whose returns the id that a cell means. A spreadsheet takes 007 for 7, and may show it as 7.00.
func whose(cell string, ids []string) (string, error) {
	if slices.Contains(ids, cell) {
		return cell, nil
	}
	plain := func(id string) string {
		id = strings.TrimPrefix(strings.TrimLeft(strings.ToLower(id), "'"), "participant ")
		if m := canvasID().FindStringSubmatch(strings.TrimLeft(id, "0")); m != nil {
			return m[1]
		}
		return id
	}
	wanted := plain(cell)
	switch fits := slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return plain(id) != wanted }); len(fits) {
	case 0:
		return "", fmt.Errorf("no student has the id %q; copy it from the first column of grades.csv, or delete the row", cell)
	case 1:
		return fits[0], nil
	default:
		return "", fmt.Errorf("the id %q could be %s; write the one that you mean", cell, strings.Join(fits, " or "))
	}
}

// checkCells finds a cell that a separator has split, in a row of the given text.
func checkCells(header, line row, text string) error {
	const advice = "put quotes around a cell that holds the separator"
	for i := range line.cells {
		if header.cell(i) == "" && line.cell(i) != "" {
			return fmt.Errorf("%.30q is in a column with no header; %s", line.cell(i), advice)
		}
	}
	comment := line.cell(header.column("comment"))
	adjust := line.cell(header.column("adjust"))
	if comment != "" && adjust != "" && !signed().MatchString(adjust) && strings.Contains(text, comment+", "+adjust) {
		return fmt.Errorf("%.30q is in the column adjust, but may be the end of the comment; %s, or give the points a sign", adjust, advice)
	}
	return nil
}

// add takes in a row. A student may have several, as long as they agree.
func (d *Decision) add(header, line row, most float64) error {
	if i := header.column("comment"); line.cell(i) != "" {
		d.addComment(words.Plain(strings.TrimSpace(line.cells[i])))
	}
	cell := func(name string) string { return line.cell(header.column(name)) }
	if err := cmp.Or(d.addScore(cell("score"), most), d.addDays(cell("days_late")), d.addAdjust(cell("adjust"), most)); err != nil {
		return err
	}
	if d.Final() && d.Adjust != 0 {
		return errors.New("this student has both a score, which is final, and adjust; delete one")
	}
	return nil
}

func (d *Decision) addComment(comment string) {
	if !slices.Contains(strings.Split(d.Comment, "\n\n"), comment) {
		d.Comment = strings.TrimSpace(d.Comment + "\n\n" + comment)
	}
}

var (
	// signed matches a sign, and what makes a spreadsheet keep it.
	signed    = lazy.Regexp(`^['=]?(?:[+＋]|([\p{Pd}−])) ?`)
	thousands = lazy.Regexp(`^[1-9]\d{0,2}[.,]\d{3}$`)
)

func (d *Decision) addScore(text string, most float64) error {
	excused := strings.EqualFold(text, string(ExcusedMark))
	score, ok := hundredths(text)
	switch {
	case text == "":
	case signed().MatchString(text) && hasDigit(text):
		return fmt.Errorf("the score %q has a sign, but a score is the final one; to add or take off points, put them in a column headed adjust", text)
	case excused && d.Score != nil, !excused && d.Excused:
		return errors.New("one row excuses this student, and another gives a score; delete one")
	case excused:
		d.Excused = true
	case thousands().MatchString(text) && 1000*score <= most:
		return fmt.Errorf("the score %q may have thousands or decimals; write it with two decimals or none", text)
	case ok && score > most:
		return fmt.Errorf("the score is %q; give a number from 0 to %g, on the scale of grades.csv; for extra credit, use the column adjust", text, most)
	case !ok:
		return fmt.Errorf("the score is %q; give a number from 0 to %g, on the scale of grades.csv, or EX to excuse the student", text, most)
	case d.Score != nil && *d.Score != score:
		return fmt.Errorf("the score is %g, but an earlier row gives this student %g; delete one", score, *d.Score)
	default:
		d.Score = &score
	}
	return nil
}

func (d *Decision) addDays(text string) error {
	const mostDays = 1000
	days, ok := hundredths(text)
	switch {
	case text == "":
	case !ok || days != math.Floor(days) || days > mostDays:
		return fmt.Errorf("days_late is %q; give a whole number of days, or 0 for on time", text)
	case d.DaysLate != nil && *d.DaysLate != int(days):
		return fmt.Errorf("days_late is %g, but an earlier row gives this student %d; delete one", days, *d.DaysLate)
	default:
		d.DaysLate = new(int(days))
	}
	return nil
}

func (d *Decision) addAdjust(text string, most float64) error {
	digits := signed().ReplaceAllString(text, "")
	size, ok := hundredths(digits)
	adjust := size
	if m := signed().FindStringSubmatch(text); m != nil && m[1] != "" {
		adjust = -size
	}
	switch {
	case text == "":
	case thousands().MatchString(digits) && 1000*size <= most:
		return fmt.Errorf("adjust is %q, which may have thousands or decimals; write it with two decimals or none", text)
	case !ok || size > most:
		return fmt.Errorf("adjust is %q; give points from -%g to %[2]g, on the scale of grades.csv, and put quotes around a comment that holds the separator", text, most)
	case d.Adjust != 0 && d.Adjust != adjust:
		return fmt.Errorf("adjust is %g, but an earlier row gives this student %g; put their sum in one row", adjust, d.Adjust)
	default:
		d.Adjust = adjust
	}
	return nil
}

// hundredths reads a number that is 0 or more, with a decimal point or comma, and rounds it as scores are.
func hundredths(text string) (n float64, ok bool) {
	n, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return math.Round(100*math.Abs(n)) / 100, err == nil && n >= 0
}
