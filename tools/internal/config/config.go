// Package config reads kata.toml, in which an instructor sets an assignment.
package config

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"eightqueens/tools/internal/config/late"
	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/submission"
)

// File is the name of the settings at the root of a kit or workspace.
const File = "kata.toml"

// What holds unless an instructor says otherwise.
const (
	DefaultSeed   = 1848 // the year that Max Bezzel posed the puzzle
	DefaultPoints = 10
)

// A Config is an assignment's settings.
type Config struct {
	Lessons   course.Catalogue   // those that are graded
	Seed      uint64             // where the larger test cases come from
	Solutions bool               // whether kata solution is offered
	Only      bool               // a learner is offered no exercise but those in the handout
	Points    map[string]float64 // by ID, for lessons not worth the default
	Mend      bool               // whether to search for the mend of a lesson that fails
	Credit    Credit
	Late      late.Policy
	Catalogue course.Catalogue // what is built in, and the problems that are loaded
}

// Credit holds what earns points beside the checks, in percent.
type Credit struct {
	Mended       float64 `toml:"mended" json:"mended"`               // the least for a lesson that one small edit would mend
	Unbuilt      float64 `toml:"unbuilt" json:"unbuilt"`             // of what the functions that compile would earn
	ChangedInput float64 `toml:"changed_input" json:"changed_input"` // of the points for right answers
	WrongMethod  float64 `toml:"wrong_method" json:"wrong_method"`   // the most for a function
	Tests        float64 `toml:"tests" json:"tests"`                 // what goes to the hunt
}

// Default returns the settings that hold without a file.
func Default() Config {
	core, _ := course.BuiltIn().Select(course.Core) // a test shows that it is a valid list
	credit := Credit{Mended: 50, Unbuilt: 90, ChangedInput: 80, WrongMethod: 30}
	return Config{Lessons: core, Catalogue: course.BuiltIn(), Seed: DefaultSeed, Solutions: true, Mend: true, Credit: credit}
}

// ChecksOnly returns the credit under which only the checks count. It holds for stored settings
// that are silent, so that their marks stay as they were.
func ChecksOnly() Credit { return Credit{WrongMethod: 100} }

// withProblems returns c with the given folders of problems loaded.
func (c Config) withProblems(dirs []string) (_ Config, err error) {
	for _, dir := range dirs {
		if c.Catalogue, err = c.Catalogue.Load(dir); err != nil {
			return Config{}, err
		}
	}
	return c, nil
}

// Max returns the points of the lessons that are graded.
func (c Config) Max() float64 {
	total := 0.0
	for _, l := range c.Lessons {
		total += c.Worth(l)
	}
	return math.Round(100*total) / 100
}

// Worth returns the points of a lesson.
func (c Config) Worth(l *course.Exercise) float64 {
	if points, set := c.Points[l.ID]; set {
		return points
	}
	return DefaultPoints
}

// Reader returns the reader for work that is handed in. It takes the tests too if they count.
func (c Config) Reader() submission.Reader {
	r := submission.NewReader(c.Catalogue)
	r.Tests = c.Credit.Tests > 0
	return r
}

// Unset returns the lessons that have points, but are not graded.
func (c Config) Unset() course.Catalogue {
	return c.Catalogue.Where(func(e *course.Exercise) bool {
		_, hasPoints := c.Points[e.ID]
		return hasPoints && !c.Lessons.Has(e)
	})
}

// Shareable returns c without the points of loaded problems that are not set, whose
// very names are the instructor's own.
func (c Config) Shareable() Config {
	c.Points = maps.Clone(c.Points)
	for _, e := range c.Unset().Private() {
		delete(c.Points, e.ID)
	}
	return c
}

// Text returns c as [Source.Load] reads it, but for where its problems lie.
func (c Config) Text() string {
	text := fmt.Sprintf("lessons = %q\nseed = %d\nsolutions = %t\n", strings.Join(course.IDs(c.Lessons), ","), c.Seed, c.Solutions)
	if !c.Mend {
		text += "mend = false\n"
	}
	text += fmt.Sprintf("\n[credit]\nmended = %g\nunbuilt = %g\nchanged_input = %g\nwrong_method = %g\ntests = %g\n",
		c.Credit.Mended, c.Credit.Unbuilt, c.Credit.ChangedInput, c.Credit.WrongMethod, c.Credit.Tests)
	if c.Late != (late.Policy{}) {
		text += fmt.Sprintf("\n[late]\nper_day = %g\ngrace = %q\n", c.Late.PerDay, c.Late.Grace)
	}
	if len(c.Points) > 0 {
		text += "\n[points]\n"
	}
	for _, l := range slices.Sorted(maps.Keys(c.Points)) {
		text += fmt.Sprintf("%s = %g\n", l, c.Points[l])
	}
	return text
}
