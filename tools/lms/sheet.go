package lms

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"eightqueens/tools/archive"
	"eightqueens/tools/archive/charset"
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

func (r row) errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %s", r.line, fmt.Sprintf(format, args...))
}

// A sheet is the table in a roster.
type sheet struct {
	format Format
	header row
	rows   []row // none is blank
}

// readSheet finds a Canvas or Moodle table in data, whatever its encoding and
// separator, and whatever stands above its header.
func readSheet(data []byte) (sheet, error) {
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")) {
		return sheet{}, errors.New("it is a workbook or a zip; save the roster as CSV")
	}
	text, _ := charset.Decode(data, charmap.Windows1252)
	lines := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text))
	for _, separator := range ",;\t|" {
		rows, err := readRows(lines, separator)
		for i, header := range rows {
			s := sheet{header: header, rows: rows[i+1:]}
			switch {
			case isCanvas(s):
				s.format = Canvas
			case isMoodle(s):
				s.format = Moodle
			default:
				continue
			}
			return s, err
		}
	}
	return sheet{}, errors.New("found neither Canvas's columns Student, ID and Section nor Moodle's Identifier; " +
		"use Export in the Canvas gradebook, or Download grading worksheet in the Moodle assignment")
}

// readRows returns the rows that are not blank, up to any that cannot be read.
func readRows(text string, separator rune) ([]row, error) {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.TrimLeadingSpace = separator, -1, separator != '\t'
	var rows []row
	for {
		cells, err := r.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		}
		if err != nil {
			return rows, fmt.Errorf("%w; mend that line, or export the roster again", err)
		}
		if slices.ContainsFunc(cells, func(c string) bool { return strings.TrimSpace(c) != "" }) {
			line, _ := r.FieldPos(0)
			rows = append(rows, row{line, cells})
		}
	}
}

// points matches a number with optional thousands and decimals, in any locale.
var points = regexp.MustCompile(`^(\d+|\d{1,3}(?:[.,' ]\d{3})+)(?:[.,](\d+))?$`)

// maximum reads the assignment's maximum from column i.
func (r row) maximum(i int) (float64, error) {
	text := r.cell(i)
	m := points.FindStringSubmatch(text)
	if m == nil {
		return 0, r.errorf("the maximum %q is not a number; have the assignment graded in points, and export again", text)
	}
	whole, decimals := m[1], m[2]
	if len(decimals) == 3 && len(whole) <= 3 && whole != "0" {
		return 0, r.errorf("the maximum %q may have thousands or decimals; write it with two decimals, as in 1000.00", text)
	}
	whole = strings.NewReplacer(".", "", ",", "", "'", "", " ", "").Replace(whole)
	n, err := strconv.ParseFloat(whole+"."+decimals, 64)
	if err != nil || n == 0 {
		return 0, r.errorf("the maximum is %s; give the assignment its points, and export again", text)
	}
	return n, nil
}
