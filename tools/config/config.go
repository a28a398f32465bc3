// Package config reads kata.toml, in which an instructor sets an assignment.
package config

import (
	"fmt"
	"math"
	"os"

	"github.com/BurntSushi/toml"

	"eightqueens/tools/course"
	"eightqueens/tools/grade"
)

// File is the name of the settings at the root of a kit or workspace.
const File = "kata.toml"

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
	if err != nil {
		return Config{}, err
	}
	config, err := parse(string(data))
	if err != nil {
		return Config{}, fmt.Errorf("%s: %w", path, err)
	}
	return config, nil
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
		return Config{}, err
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return Config{}, fmt.Errorf("there is no key %q; the keys are lessons, seed, solutions and [points]", unknown[0].String())
	}
	if file.Seed < 0 {
		return Config{}, fmt.Errorf("seed is %d; give 0 or more", file.Seed)
	}
	config := Config{Seed: uint64(file.Seed), Solutions: file.Solutions, Points: map[course.Lesson]float64{}}
	if config.Lessons, err = course.Select(file.Lessons); err != nil {
		return Config{}, fmt.Errorf("lessons: %w", err)
	}
	for name, points := range file.Points {
		l, err := course.Find(name)
		if err != nil {
			return Config{}, fmt.Errorf("[points]: %w", err)
		}
		if !(points >= 0) || math.IsInf(points, 0) {
			return Config{}, fmt.Errorf("[points]: %s is %g; give 0 or more", name, points)
		}
		config.Points[l] = points
	}
	return config, nil
}
