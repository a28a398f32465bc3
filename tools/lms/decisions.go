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
const DecisionsHeader = "student,score,days_late,comment"

// A Decision is what an instructor has settled about one student.
type Decision struct {
	Score    *float64 `json:"score,omitempty"`     // final
	DaysLate *int     `json:"days_late,omitempty"` // in the place of what the system says
	Comment  string   `json:"comment,omitempty"`   // for the student
}

// ReadDecisions reads decisions, as they were typed or as a spreadsheet saved them, for
// the students with the given ids and scores up to most. Its error names every faulty row.
func ReadDecisions(data []byte, ids []string, most float64) (map[string]Decision, error) {
	header, rows, err := decisionRows(data)
	if err != nil {
		return nil, err
	}
	decisions := map[string]Decision{}
	var faults []error
	for _, line := range rows {
		id, err := whose(line.cell(header.column("student")), ids)
		d := decisions[id]
		if err = cmp.Or(err, d.add(header, line, most)); err != nil {
			faults = append(faults, line.errorf("%v", err))
		} else if d != (Decision{}) {
			decisions[id] = d
		}
	}
	return decisions, errors.Join(faults...)
}

func decisionRows(data []byte) (header row, rows []row, err error) {
	text, err := sheetText(data)
	if err != nil || strings.TrimSpace(text) == "" {
		return row{}, nil, err
	}
	columns := strings.Split(DecisionsHeader, ",")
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
		named := slices.DeleteFunc(slices.Clone(header.cells), func(name string) bool { return name == "" })
		known := count(columns, func(name string) bool { return slices.Contains(named, name) })
		// A column of the instructor's own is welcome, unless it may be one of ours, misspelled or doubled.
		if known < len(columns) && known < len(named) || known < count(named, func(name string) bool { return slices.Contains(columns, name) }) {
			return row{}, nil, header.errorf("the header is not clear; give it each of %s once", DecisionsHeader)
		}
		return header, rows[i+1:], err
	}
	return row{}, nil, fmt.Errorf("it has no header; make its first line %s", DecisionsHeader)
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

var thousands = lazy.Regexp(`^[1-9]\d{0,2}[.,]\d{3}$`)

// add takes in a row. A student may have several, as long as they agree.
func (d *Decision) add(header, line row, most float64) error {
	for i := range line.cells {
		if header.cell(i) == "" && line.cell(i) != "" {
			return fmt.Errorf("%.30q is in a column with no header; put quotes around a cell that holds the separator", line.cell(i))
		}
	}
	if text := line.cell(header.column("score")); text != "" {
		score, ok := decimal(text)
		if thousands().MatchString(text) && 1000*score <= most {
			return fmt.Errorf("the score %q may have thousands or decimals; write it with two decimals or none", text)
		}
		if score = math.Round(100*score) / 100; !ok || score > most {
			return fmt.Errorf("the score is %q; give a number from 0 to %g, on the scale of grades.csv", text, most)
		}
		if d.Score != nil && *d.Score != score {
			return fmt.Errorf("the score is %g, but an earlier row gives this student %g; delete one", score, *d.Score)
		}
		d.Score = &score
	}
	if text := line.cell(header.column("days_late")); text != "" {
		const mostDays = 1000
		days, ok := decimal(text)
		if !ok || days != math.Floor(days) || days > mostDays {
			return fmt.Errorf("days_late is %q; give a whole number of days, or 0 for on time", text)
		}
		if d.DaysLate != nil && *d.DaysLate != int(days) {
			return fmt.Errorf("days_late is %g, but an earlier row gives this student %d; delete one", days, *d.DaysLate)
		}
		d.DaysLate = new(int(days))
	}
	if i := header.column("comment"); line.cell(i) != "" {
		if comment := words.Plain(strings.TrimSpace(line.cells[i])); !slices.Contains(strings.Split(d.Comment, "\n\n"), comment) {
			d.Comment = strings.TrimSpace(d.Comment + "\n\n" + comment)
		}
	}
	return nil
}

// decimal reads a number that is 0 or more, with a decimal point or comma.
func decimal(text string) (n float64, ok bool) {
	n, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return math.Abs(n), err == nil && n >= 0
}
