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
func (c Catalogue) Find(name string) (*Exercise, error) {
	words := []string{strings.ToLower(strings.TrimSpace(name))}
	if path, err := filepath.Abs(name); err == nil && (name == "." || strings.ContainsAny(name, `/\`)) {
		words = []string{filepath.Base(path), filepath.Base(filepath.Dir(path))}
	}
	for _, word := range words {
		if i := slices.IndexFunc(c, func(e *Exercise) bool { return e.isCalled(word) }); i >= 0 {
			return c[i], nil
		}
	}
	if _, err := strconv.Atoi(words[0]); err == nil {
		return nil, fmt.Errorf("there is no lesson %s; they run from 1 to %d (see kata list)", words[0], len(Lessons()))
	}
	distance := func(e *Exercise) int {
		return min(levenshtein.ComputeDistance(words[0], e.ID), levenshtein.ComputeDistance(words[0], e.Package()))
	}
	nearest := slices.MinFunc(c, func(a, b *Exercise) int { return distance(a) - distance(b) })
	if distance(nearest) > len(words[0])/2 && problemName().MatchString(words[0]) {
		return nil, fmt.Errorf("there is no lesson %q; see kata list, or if it is a problem of your own, name its folder with --problems", name)
	}
	return nil, fmt.Errorf("there is no lesson %q; did you mean %s?", name, nearest)
}

func (e *Exercise) isCalled(word string) bool {
	if number, err := strconv.Atoi(word); err == nil {
		return e.Kind == Lesson && number == e.Number()
	}
	return word == e.ID || word == e.Package() || word == e.File()
}

var (
	span = lazy.Regexp(`^(\d+)-(\d+)$`)
	// dash matches a hyphen as word processors and people set it.
	dash = lazy.Regexp(`\s*[\p{Pd}−]\s*`)
)

// Select returns the exercises in a list such as "01-06", "01,03,maze", "all",
// "practice" or "further", once each and in the list's order. "all" is the numbered lessons.
// The list may be pasted from a syllabus: 01–05.
func (c Catalogue) Select(list string) (Catalogue, error) {
	var chosen Catalogue
	for item := range strings.SplitSeq(dash().ReplaceAllString(list, "-"), ",") {
		some, err := c.selectItem(strings.TrimSpace(item))
		if err != nil {
			return nil, err
		}
		chosen = append(chosen, some.Where(func(e *Exercise) bool { return !chosen.Has(e) })...)
	}
	return chosen, nil
}

func (c Catalogue) selectItem(item string) (Catalogue, error) {
	switch item {
	case "all":
		return c.Of(Lesson), nil
	case groups[Practice]:
		return c.Of(Practice), nil
	case groups[Further]:
		return c.Of(Further), nil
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
	if first.Number() > last.Number() {
		return nil, fmt.Errorf("the lessons %s run backwards; write %s-%s", item, to, from)
	}
	return c[slices.Index(c, first) : slices.Index(c, last)+1], nil
}
