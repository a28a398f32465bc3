package config

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/BurntSushi/toml"

	"eightqueens/tools/internal/config/late"
)

const maxPoints = 100_000

// A file is the settings as they are written.
type file struct {
	Problems  folderList
	Lessons   lessonList
	Seed      whole
	Solutions truth
	Mend      truth
	Only      truth
	Points    map[string]number
	Credit    credit
	Late      struct {
		PerDay percentage `toml:"per_day"`
		Grace  span
	}
}

type credit struct {
	Mended, Unbuilt, Tests percentage
	ChangedInput           percentage `toml:"changed_input"`
	WrongMethod            percentage `toml:"wrong_method"`
}

func creditOf(c Credit) credit {
	return credit{percentage(c.Mended), percentage(c.Unbuilt), percentage(c.Tests), percentage(c.ChangedInput), percentage(c.WrongMethod)}
}

func (c credit) value() Credit {
	return Credit{float64(c.Mended), float64(c.Unbuilt), float64(c.ChangedInput), float64(c.WrongMethod), float64(c.Tests)}
}

// keys are those of a file that stand above every table.
var keys = []string{"lessons", "seed", "solutions", "mend", "problems", "only"}

// tables are those whose keys are fixed.
var tables = []struct {
	name    string
	keys    []string
	example string
}{
	{"credit", []string{"mended", "unbuilt", "changed_input", "wrong_method", "tests"}, "mended, unbuilt, changed_input, wrong_method or tests = 30"},
	{"late", []string{"per_day", "grace"}, `per_day = 10 or grace = "15m"`},
}

// parse reads the text of a file in dir. What it leaves out is as in defaults.
func parse(text, dir string, moreProblems []string, defaults Config) (Config, error) {
	var early struct{ Problems folderList } // the other keys may name them
	if _, err := toml.Decode(text, new(map[string]any)); err != nil {
		return Config{}, fmt.Errorf(`%w; write settings like lessons = "01-06", seed = 7 and solutions = false`, located(err, text))
	} else if _, err := toml.Decode(text, &early); err != nil {
		return Config{}, located(err, text)
	}
	c, err := defaults.withProblems(append(early.Problems.from(dir), moreProblems...))
	if err != nil {
		return Config{}, err
	}
	f := file{Lessons: lessonList{c.Catalogue, c.Lessons}, Seed: whole(c.Seed), Solutions: truth(c.Solutions), Mend: true}
	f.Credit = creditOf(c.Credit)
	if err := f.decode(text); err != nil {
		return Config{}, err
	}
	points, err := f.points()
	return Config{
		Catalogue: c.Catalogue, Lessons: f.Lessons.chosen, Seed: uint64(f.Seed), Solutions: bool(f.Solutions), Points: points,
		Only: bool(f.Only), Mend: bool(f.Mend), Credit: f.Credit.value(),
		Late: late.Policy{PerDay: float64(f.Late.PerDay), Grace: time.Duration(f.Late.Grace)},
	}, err
}

// decode overwrites the fields that text sets.
func (f *file) decode(text string) error {
	meta, err := toml.Decode(text, f)
	for _, key := range meta.Keys() {
		for _, t := range tables {
			known := slices.Contains(t.keys, key[len(key)-1])
			under := key[0] == t.name
			if under && len(key) == 1 && meta.Type(key...) != "Hash" || known && !under {
				return fmt.Errorf("%s is a table; write [%[1]s], and under it %s", t.name, t.example)
			}
			if under && len(key) == 2 && !known {
				return fmt.Errorf("there is no key %q under [%s]; write %s there, and other settings above that line", key[1], t.name, t.example)
			}
		}
		if len(key) == 2 && slices.Contains(keys, key[1]) {
			return fmt.Errorf("%s stands under [%s]; move it above that line", key[1], key[0])
		}
	}
	if err != nil {
		return located(err, text)
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return fmt.Errorf("there is no key %q; the keys are %s, [points], [credit] and [late]", unknown[0].String(), strings.Join(keys, ", "))
	}
	if kind := meta.Type("points"); kind != "" && kind != "Hash" {
		return errors.New("points is a table; write [points], and under it lines like 01-safety = 5")
	}
	return nil
}

// located words an error of the decoder with the line of text that it is about.
func located(err error, text string) error {
	fault, ok := errors.AsType[toml.ParseError](err)
	if !ok {
		return err
	}
	lines := strings.Split(text, "\n")
	n := min(max(fault.Position.Line, 1), len(lines))
	return fmt.Errorf("line %d (%s): %s", n, strings.TrimSpace(lines[n-1]), fault.Message)
}

func (f *file) points() (map[string]float64, error) {
	worth := map[string]float64{}
	for _, name := range slices.Sorted(maps.Keys(f.Points)) {
		l, err := f.Lessons.from.Find(name)
		if err != nil {
			return nil, fmt.Errorf("[points]: %w", err)
		}
		if _, twice := worth[l.ID]; twice {
			return nil, fmt.Errorf("[points]: %s is given twice; delete one", l)
		}
		points := float64(f.Points[name])
		if !(points >= 0 && points <= maxPoints) {
			return nil, fmt.Errorf("[points]: %s is %g; give 0 to %d", name, points, maxPoints)
		}
		worth[l.ID] = math.Round(100*points) / 100 // as scores are
	}
	return worth, nil
}
