package lms

import (
	"errors"
	"slices"
	"strings"

	"eightqueens/tools/internal/lazy"
)

var (
	// canvasIdentity lists the columns that name a student, in the order Canvas needs.
	canvasIdentity = []string{"Student", "LastName", "FirstName", "ID", "SIS User ID", "SIS Login ID", "Integration ID", "Root Account", "Section"}

	canvasAssignment = lazy.Regexp(`^(.*?) ?\((\d+)\)$`)
	canvasTotal      = lazy.Regexp(`(Current|Final|Override) (Score|Points|Grade)`)
	canvasID         = lazy.Regexp(`^([1-9]\d*)(?:[.,]0{1,2})?$`) // a spreadsheet may add decimals
)

func isCanvas(s sheet) bool {
	has := func(name string) bool { return s.header.column(name) >= 0 }
	return has("ID") && has("Section") && (has("Student") || has("LastName") && has("FirstName"))
}

// readCanvas reads a gradebook. The upload gets the identity columns and the
// assignment's alone, so that it cannot change any other grade.
func (r *Roster) readCanvas(s sheet, asked string) error {
	i := slices.IndexFunc(s.rows, func(line row) bool { return line.column("Points Possible") >= 0 })
	if i < 0 {
		return errors.New(`it has no "Points Possible" row; export the gradebook again`)
	}
	possible := s.rows[i]
	grade, err := canvasColumn(s.header, possible, asked)
	if err != nil {
		return err
	}
	if r.Max, err = possible.maximum(grade); err != nil {
		return err
	}

	identity := slices.DeleteFunc(slices.Clone(canvasIdentity), func(name string) bool { return s.header.column(name) < 0 })
	r.Column = s.header.cell(grade)
	r.grade = len(identity)
	points := make([]string, r.grade+1)
	points[0] = "    Points Possible"
	points[r.grade] = r.spell(markOf(r.Max))
	r.head = [][]string{slices.Concat(identity, []string{Text(r.Column)}), points}

	columns := map[string]int{}
	for _, name := range canvasIdentity {
		columns[name] = s.header.column(name)
	}
	for _, line := range s.rows {
		field := func(name string) string { return line.cell(columns[name]) }
		name := field("Student")
		if name == "" {
			name = strings.Trim(field("LastName")+", "+field("FirstName"), ", ")
		}
		if line.line == possible.line || name == "" && field("ID") == "" {
			continue // it describes the assignments, as "Manual Posting" does
		}
		id := canvasID().FindStringSubmatch(field("ID"))
		if field("Section") == "" && (field("ID") == "" || sumsUp(name, field("ID"))) {
			r.skip(line)
			continue
		}
		if id == nil {
			return line.errorf("the ID of %q is %q, not a whole number; export the gradebook again, or delete that line", name, field("ID"))
		}
		cells := make([]string, r.grade+1)
		for i, column := range identity {
			cells[i] = Text(field(column))
		}
		cells[slices.Index(identity, "ID")] = id[1]
		cells[r.grade] = strings.Replace(line.cell(grade), ",", ".", 1)
		student := Student{ID: id[1], Name: name, Section: field("Section"), Excused: strings.EqualFold(line.cell(grade), "EX")}
		switch {
		case strings.EqualFold(line.cell(grade), "N/A"):
			student.aside = "not given this assignment (N/A)"
			student.Unknown = "the gradebook has N/A, as for a student who was not given this assignment; assign it and export again, or enter this grade by hand"
		case name == "Student, Test" || name == "Test Student":
			student.aside = "Canvas's own test student"
		}
		if err := r.add(line, student, cells); err != nil {
			return err
		}
	}
	return nil
}

// canvasColumn returns the position of the one assignment that fits what was asked.
func canvasColumn(header, possible row, asked string) (int, error) {
	var all []string
	var fits []int
	for i := range header.cells {
		text := header.cell(i)
		m := canvasAssignment().FindStringSubmatch(text)
		if m == nil || canvasTotal().MatchString(text) || possible.cell(i) == "(read only)" {
			continue
		}
		all = append(all, text)
		named := slices.ContainsFunc(m, func(part string) bool { return strings.EqualFold(part, asked) })
		renamed := strings.HasSuffix(asked, "("+m[2]+")")
		if asked == "" || named || renamed {
			fits = append(fits, i)
		}
	}
	switch {
	case len(all) == 0:
		return 0, errors.New(`no column is headed like "Queens (7731)"; publish the assignment, and export the gradebook again`)
	case len(fits) != 1:
		return 0, &ColumnError{asked, all}
	}
	return fits[0], nil
}
