package course

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Find returns the lesson called name: "02", "2", "recursive", "02-recursive",
// or the path of its folder or of a file in it.
func Find(name string) (Lesson, error) {
	words := []string{strings.ToLower(strings.TrimSpace(name))}
	if path, err := filepath.Abs(name); err == nil && (name == "." || strings.ContainsAny(name, `/\`)) {
		words = []string{filepath.Base(path), filepath.Base(filepath.Dir(path))}
	}
	all := All()
	for _, word := range words {
		number, err := strconv.Atoi(word)
		for _, l := range all {
			if word == l.ID() || word == l.Package() || word == l.File() || err == nil && number == l.Number() {
				return l, nil
			}
		}
	}
	if _, err := strconv.Atoi(words[0]); err == nil {
		return "", fmt.Errorf("there is no lesson %s; they run from 1 to %d (see kata list)", words[0], len(all))
	}
	distance := func(l Lesson) int {
		return min(levenshtein.ComputeDistance(words[0], l.ID()), levenshtein.ComputeDistance(words[0], l.Package()))
	}
	nearest := slices.MinFunc(all, func(a, b Lesson) int { return distance(a) - distance(b) })
	return "", fmt.Errorf("there is no lesson %q; did you mean %s?", name, nearest)
}

var span = regexp.MustCompile(`^(\d+)-(\d+)$`)

// Select returns the lessons in a list such as "01-06", "01,03,sudoku" or
// "all", once each and in course order.
func Select(list string) ([]Lesson, error) {
	var chosen []Lesson
	for item := range strings.SplitSeq(list, ",") {
		some, err := selectItem(strings.TrimSpace(item))
		if err != nil {
			return nil, err
		}
		chosen = append(chosen, some...)
	}
	slices.Sort(chosen)
	return slices.Compact(chosen), nil
}

func selectItem(item string) ([]Lesson, error) {
	switch item {
	case "all":
		return All(), nil
	case "":
		return nil, fmt.Errorf("the list of lessons has an empty entry; write it like %s, 01,03 or all", Core)
	}
	from, to := item, item
	if ends := span.FindStringSubmatch(item); ends != nil {
		from, to = ends[1], ends[2]
	}
	first, err := Find(from)
	if err != nil {
		return nil, err
	}
	last, err := Find(to)
	if err != nil {
		return nil, err
	}
	if first > last {
		return nil, fmt.Errorf("the lessons %s run backwards; write %s-%s", item, to, from)
	}
	return slices.DeleteFunc(All(), func(l Lesson) bool { return l < first || l > last }), nil
}
