package lms

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"eightqueens/tools/internal/source"
	"eightqueens/tools/internal/submission/archive"
)

// A row is one record of a CSV file.
type row struct {
	line  int
	cells []string
}

// cell returns the text in column i, tidied, or "" if there is no such column.
func (r row) cell(i int) string {
	if i < 0 || i >= len(r.cells) {
		return ""
	}
	return archive.Printable(strings.Join(strings.Fields(r.cells[i]), " "))
}

// texts returns the text of every cell, tidied and safe to write to a CSV file.
func (r row) texts() []string {
	texts := make([]string, len(r.cells))
	for i := range texts {
		texts[i] = Text(r.cell(i))
	}
	return texts
}

// column returns the position of the cell that says name in any case, or -1.
func (r row) column(name string) int {
	for i := range r.cells {
		if strings.EqualFold(r.cell(i), name) {
			return i
		}
	}
	return -1
}

// opening quotes the first cells that are not empty, to tell the row by.
func (r row) opening() string {
	const most = 4
	var quoted []string
	for i := 0; i < len(r.cells) && len(quoted) < most; i++ {
		if r.cell(i) != "" {
			quoted = append(quoted, fmt.Sprintf("%.30q", r.cell(i)))
		}
	}
	return strings.Join(quoted, ", ")
}

func (r row) errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %s", r.line, fmt.Sprintf(format, args...))
}

// A sheet is the table in a roster.
type sheet struct {
	format Format
	header row
	rows   []row // none is blank
}

// separators are those that spreadsheets save with.
const separators = ",;\t|"

// sheetText returns the text of a file that a spreadsheet has saved.
func sheetText(data []byte) (string, error) {
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")) {
		return "", errors.New("it is a workbook or a zip; save it as CSV")
	}
	text, _ := source.Decode(data, charmap.Windows1252)
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)), nil
}

// readSheet finds a Canvas or Moodle table in data, whatever its encoding and
// separator, and whatever stands above its header.
func readSheet(data []byte) (sheet, error) {
	lines, err := sheetText(data)
	if err != nil {
		return sheet{}, err
	}
	var widest row // the likeliest header, if none is known
	for _, separator := range separators {
		rows, err := readRows(lines, separator)
		for i, header := range rows {
			s := sheet{header: header, rows: rows[i+1:]}
			switch {
			case isCanvas(s):
				s.format = Canvas
			case isMoodle(s):
				s.format = Moodle
			case len(header.cells) > len(widest.cells) && (i == 0 || header.column("ID") >= 0):
				widest = header
				continue
			default:
				continue
			}
			return s, err
		}
	}
	return sheet{}, fmt.Errorf("%s; use Export in the Canvas gradebook or Download grading worksheet in the Moodle assignment, "+
		"or leave out --roster to get grades.csv without an upload", unfamiliar(widest))
}

// unfamiliar says why header is not a roster's.
func unfamiliar(header row) string {
	switch {
	case len(header.cells) == 0:
		return "it holds no table"
	case header.column("Student") >= 0 && header.column("ID") >= 0:
		return `it lacks the column "Section", which Canvas needs to import grades`
	}
	return fmt.Sprintf("it is a plain sheet that begins %s, with neither Canvas's columns Student, ID and Section nor Moodle's Identifier", header.opening())
}

// readRows returns the rows that are not blank, up to any that cannot be read.
func readRows(text string, separator rune) ([]row, error) {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma = separator
	r.FieldsPerRecord = -1
	r.TrimLeadingSpace = separator != '\t'
	var rows []row
	for {
		cells, err := r.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		}
		if err != nil {
			return rows, fmt.Errorf("%w; mend that line, or save the file again from a spreadsheet", err)
		}
		if slices.ContainsFunc(cells, func(c string) bool { return strings.TrimSpace(c) != "" }) {
			line, _ := r.FieldPos(0)
			rows = append(rows, row{line, cells})
		}
	}
}
