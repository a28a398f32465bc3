// Package config reads kata.toml, in which an instructor sets an assignment.
package config

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"os"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/encoding/charmap"

	"eightqueens/tools/archive/charset"
	"eightqueens/tools/course"
	"eightqueens/tools/grade"
)

// File is the name of the settings at the root of a kit or workspace.
const File = "kata.toml"

const maxPoints = 100_000

// A Config is an assignment's settings.
type Config struct {
	Lessons   []course.Lesson           // those that are graded
	Seed      uint64                    // where the larger test cases come from
	Solutions bool                      // whether kata solution is offered
	Points    map[course.Lesson]float64 // for lessons not worth the default
}

// Default returns the settings that hold without a file.
func Default() Config {
	core, _ := course.Select(course.Core) // a test shows that it is a valid list
	return Config{Lessons: core, Seed: grade.DefaultSeed, Solutions: true}
}

// Load reads the settings in a file. What it leaves out has its default.
func Load(path string) (Config, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return Config{}, fmt.Errorf("%s: %w; check the path", path, fs.ErrNotExist)
	}
	if err != nil {
		return Config{}, err
	}
	text, _ := charset.Decode(data, charmap.Windows1252)
	config, err := parse(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)))
	if err != nil {
		return Config{}, fmt.Errorf("%s: %w", path, err)
	}
	return config, nil
}

// Max returns the points of the lessons that are graded.
func (c Config) Max() float64 {
	total := 0.0
	for _, l := range c.Lessons {
		points, set := c.Points[l]
		if !set {
			points = grade.DefaultPoints
		}
		total += points
	}
	return math.Round(100*total) / 100
}

// Text returns c as Load reads it.
func (c Config) Text() string {
	text := fmt.Sprintf("lessons = %q\nseed = %d\nsolutions = %t\n", strings.Join(course.IDs(c.Lessons), ","), c.Seed, c.Solutions)
	if len(c.Points) > 0 {
		text += "\n[points]\n"
	}
	for _, l := range slices.Sorted(maps.Keys(c.Points)) {
		text += fmt.Sprintf("%s = %g\n", l, c.Points[l])
	}
	return text
}

func parse(text string) (Config, error) {
	file := struct {
		Lessons   string
		Seed      int64
		Solutions bool
		Points    map[string]float64
	}{Lessons: course.Core, Seed: grade.DefaultSeed, Solutions: true}
	meta, err := toml.Decode(text, &file)
	if err != nil {
		return Config{}, fmt.Errorf(`%s; write settings like lessons = "01-06", seed = 7 and solutions = false`, strings.TrimPrefix(err.Error(), "toml: "))
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return Config{}, fmt.Errorf("there is no key %q; the keys are lessons, seed, solutions and [points]", unknown[0].String())
	}
	if kind := meta.Type("points"); kind != "" && kind != "Hash" {
		return Config{}, errors.New("points is a table; write [points], and under it lines like 01-safety = 5")
	}
	if file.Seed < 0 {
		return Config{}, fmt.Errorf("seed is %d; give 0 or more", file.Seed)
	}
	config := Config{Seed: uint64(file.Seed), Solutions: file.Solutions, Points: map[course.Lesson]float64{}}
	if config.Lessons, err = course.Select(file.Lessons); err != nil {
		return Config{}, fmt.Errorf("lessons: %w", err)
	}
	for _, name := range slices.Sorted(maps.Keys(file.Points)) {
		if slices.Contains([]string{"lessons", "seed", "solutions"}, name) {
			return Config{}, fmt.Errorf("%s stands under [points]; move it above that line", name)
		}
		l, err := course.Find(name)
		if err != nil {
			return Config{}, fmt.Errorf("[points]: %w", err)
		}
		if _, twice := config.Points[l]; twice {
			return Config{}, fmt.Errorf("[points]: %s is given twice; delete one", l)
		}
		points := file.Points[name]
		if !(points >= 0 && points <= maxPoints) {
			return Config{}, fmt.Errorf("[points]: %s is %g; give 0 to %d", name, points, maxPoints)
		}
		config.Points[l] = math.Round(100*points) / 100 // as scores are
	}
	return config, nil
}
