package config

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"eightqueens/tools/course"
)

// The types here are those of the keys. Each takes a value with or without quotes,
// and says what it wants in the instructor's terms.

// A lessonList is "01-05", 3, or a list such as ["01", 2, "sudoku"].
type lessonList []course.Lesson

func (l *lessonList) UnmarshalTOML(value any) (err error) {
	items, isList := value.([]any)
	if !isList {
		items = []any{value}
	}
	var names []string
	for _, item := range items {
		switch item.(type) {
		case string, int64:
			names = append(names, fmt.Sprint(item))
		default:
			return unfit(item, `lessons like "01-06" or ["01", "03"]`)
		}
	}
	*l, err = Select(strings.Join(names, ","))
	return err
}

// dash matches a hyphen as word processors and people set it.
var dash = regexp.MustCompile(`\s*[\p{Pd}−]\s*`)

// Select is [course.Select] for a list that may be pasted from a syllabus: 01–05.
func Select(list string) ([]course.Lesson, error) {
	return course.Select(dash.ReplaceAllString(list, "-"))
}

// A whole is a whole number, 0 or more.
type whole uint64

func (w *whole) UnmarshalTOML(value any) error {
	n, err := strconv.ParseUint(spelling(value), 10, 64)
	if *w = whole(n); err != nil {
		return unfit(value, "a whole number, 0 or more")
	}
	return nil
}

// A number may have decimals.
type number float64

func (n *number) UnmarshalTOML(value any) error {
	x, err := strconv.ParseFloat(spelling(value), 64)
	if *n = number(x); err != nil {
		return unfit(value, "a number like 10 or 2.5")
	}
	return nil
}

// A percentage is 70 or "70%". Below 1 it would more likely be a share.
type percentage float64

func (p *percentage) UnmarshalTOML(value any) error {
	x, err := strconv.ParseFloat(strings.TrimSpace(strings.TrimSuffix(spelling(value), "%")), 64)
	if *p = percentage(x); err != nil || x != 0 && !(x >= 1 && x <= 100) {
		return unfit(value, "a percentage from 1 to 100, such as 70, or 0 for none")
	}
	return nil
}

// A truth is true or false.
type truth bool

func (t *truth) UnmarshalTOML(value any) error {
	switch strings.ToLower(spelling(value)) {
	case "true", "yes":
		*t = true
	case "false", "no":
		*t = false
	default:
		return unfit(value, "true or false")
	}
	return nil
}

// spelling returns a value as it would be written without quotes.
func spelling(value any) string { return strings.TrimSpace(fmt.Sprint(value)) }

func unfit(value any, want string) error {
	return fmt.Errorf("cannot use %q; give %s", spelling(value), want)
}
