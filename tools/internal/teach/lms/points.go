package lms

import (
	"strconv"
	"strings"

	"eightqueens/tools/internal/lazy"
)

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
