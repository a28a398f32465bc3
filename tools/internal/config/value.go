package config

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/lazy"
)

// The types here are those of the keys. Each takes a value with or without quotes,
// and says what it wants in the instructor's terms.

// A lessonList is "01-05", 3, or a list such as ["01", 2, "sudoku"].
type lessonList struct {
	from   course.Catalogue
	chosen course.Catalogue
}

func (l *lessonList) UnmarshalTOML(value any) (err error) {
	var names []string
	for _, item := range items(value) {
		switch item.(type) {
		case string, int64:
			names = append(names, fmt.Sprint(item))
		default:
			return unfit(item, `lessons like "01-06" or ["01", "03"]`)
		}
	}
	l.chosen, err = l.from.Select(strings.Join(names, ","))
	return err
}

// items takes one value for a list of one.
func items(value any) []any {
	if list, ok := value.([]any); ok {
		return list
	}
	return []any{value}
}

// A folderList is "exam", or a list such as ["exam", "labs"].
type folderList []string

func (f *folderList) UnmarshalTOML(value any) error {
	for _, item := range items(value) {
		path, _ := item.(string)
		path = strings.TrimSpace(path)
		if path == "" {
			return unfit(item, `the path of a folder, like "exam"`)
		}
		*f = append(*f, strings.ReplaceAll(path, `\`, "/"))
	}
	return nil
}

// from returns the paths as seen from outside dir, where they were written.
func (f folderList) from(dir string) (paths []string) {
	for _, path := range f {
		if !filepath.IsAbs(path) {
			path = filepath.Join(dir, path)
		}
		paths = append(paths, path)
	}
	return paths
}

// A whole is a whole number, 0 or more.
type whole uint64

func (w *whole) UnmarshalTOML(value any) error {
	n, err := strconv.ParseUint(spelling(value), 10, 64)
	*w = whole(n)
	if err != nil {
		return unfit(value, "a whole number, 0 or more")
	}
	return nil
}

// A number may have decimals.
type number float64

func (n *number) UnmarshalTOML(value any) error {
	x, err := strconv.ParseFloat(spelling(value), 64)
	*n = number(x)
	if err != nil {
		return unfit(value, "a number like 10 or 2.5")
	}
	return nil
}

// A percentage is 70 or "70%". Below 1 it would more likely be a share.
type percentage float64

func (p *percentage) UnmarshalTOML(value any) error {
	x, err := strconv.ParseFloat(strings.TrimSpace(strings.TrimSuffix(spelling(value), "%")), 64)
	*p = percentage(x)
	if err != nil || x != 0 && !(x >= 1 && x <= 100) {
		return unfit(value, "a percentage from 1 to 100, such as 70, or 0 for none")
	}
	return nil
}

// A span is a time such as "15m", "1h 30m" or "15 minutes".
type span time.Duration

// unit matches what follows a number in a span.
var unit = lazy.Regexp(`\s*(?:(h)(?:ours?|rs?)?|(m)(?:inutes?|ins?)?|(s)(?:econds?|ecs?)?)\s*`)

func (s *span) UnmarshalTOML(value any) error {
	d, err := time.ParseDuration(unit().ReplaceAllString(strings.ToLower(spelling(value)), "$1$2$3"))
	*s = span(d)
	if err != nil || d < 0 {
		return unfit(value, `a time with its unit, such as "15m" or "48h"`)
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
