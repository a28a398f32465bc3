package course

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"

	"eightqueens/tools/internal/lazy"
)

// Find returns the exercise called name: "02", "2", "recursive", "02-recursive",
// or the path of its folder or of a file in it.
func (c Catalogue) Find(name string) (Lesson, error) {
	words := []string{strings.ToLower(strings.TrimSpace(name))}
	if path, err := filepath.Abs(name); err == nil && (name == "." || strings.ContainsAny(name, `/\`)) {
		words = []string{filepath.Base(path), filepath.Base(filepath.Dir(path))}
	}
	all := c.Lessons()
	for _, word := range words {
		number, err := strconv.Atoi(word)
		for _, l := range all {
			if word == l.ID() || word == l.Package() || word == l.File() || err == nil && number == l.Number() && !l.IsProblem() {
				return l, nil
			}
		}
	}
	if _, err := strconv.Atoi(words[0]); err == nil {
		return "", fmt.Errorf("there is no lesson %s; they run from 1 to %d (see kata list)", words[0], len(All()))
	}
	distance := func(l Lesson) int {
		return min(levenshtein.ComputeDistance(words[0], l.ID()), levenshtein.ComputeDistance(words[0], l.Package()))
	}
	nearest := slices.MinFunc(all, func(a, b Lesson) int { return distance(a) - distance(b) })
	if distance(nearest) > len(words[0])/2 && problemName().MatchString(words[0]) {
		return "", fmt.Errorf("there is no lesson %q; see kata list, or if it is a problem of your own, name its folder with --problems", name)
	}
	return "", fmt.Errorf("there is no lesson %q; did you mean %s?", name, nearest)
}

var span = lazy.Regexp(`^(\d+)-(\d+)$`)

// Select returns the exercises in a list such as "01-06", "01,03,maze", "all" or
// "practice", once each and in course order. "all" is the numbered lessons.
func (c Catalogue) Select(list string) ([]Lesson, error) {
	var chosen []Lesson
	for item := range strings.SplitSeq(list, ",") {
		some, err := c.selectItem(strings.TrimSpace(item))
		if err != nil {
			return nil, err
		}
		chosen = append(chosen, some...)
	}
	return c.where(func(e Exercise) bool { return slices.Contains(chosen, e.Lesson) }), nil
}

func (c Catalogue) selectItem(item string) ([]Lesson, error) {
	switch item {
	case "all":
		return All(), nil
	case "practice":
		return c.Practice(), nil
	case "":
		return nil, fmt.Errorf("the list of lessons has an empty entry; write it like %s, 01,03 or all", Core)
	}
	from, to := item, item
	if ends := span().FindStringSubmatch(item); ends != nil {
		from, to = ends[1], ends[2]
	}
	first, err := c.Find(from)
	if err != nil {
		return nil, err
	}
	last, err := c.Find(to)
	if err != nil {
		return nil, err
	}
	if first > last {
		return nil, fmt.Errorf("the lessons %s run backwards; write %s-%s", item, to, from)
	}
	return slices.DeleteFunc(c.Lessons(), func(l Lesson) bool { return l < first || l > last }), nil
}
