package config

import (
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"eightqueens/tools/internal/config/late"
	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/submission/archive/archivetest"
)

const sample = `# Première semaine
lessons = "01,03"
seed = 7
solutions = false

[points]
01-safety = 2.5
count = 30
`

func load(t *testing.T, text string) (Config, error) {
	t.Helper()
	s := NewSource()
	require.NoError(t, s.Read(archivetest.File(t, File, text)))
	return s.Load()
}

func TestHoweverItIsSaved(t *testing.T) {
	want := Config{
		Lessons: course.Catalogue{course.Lessons().Get("01-safety"), course.Lessons().Get("03-count")}, Seed: 7,
		Catalogue: course.BuiltIn(), Mend: true, Credit: Default().Credit,
		Points: map[string]float64{"01-safety": 2.5, "03-count": 30},
	}
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sample)
	require.NoError(t, err)
	for name, text := range map[string]string{
		"plain": sample, "BOM": "\ufeff" + sample, "UTF-16": utf16, "by Text": want.Text(),
		"CRLF":              strings.ReplaceAll(sample, "\n", "\r\n"),
		"CR":                strings.ReplaceAll(sample, "\n", "\r"),
		"Windows-1252":      strings.ReplaceAll(sample, "è", "\xe8"),
		"a list":            strings.ReplaceAll(sample, `"01,03"`, `["01", "count"]`),
		"a list of numbers": strings.ReplaceAll(sample, `"01,03"`, `[1, 3]`),
		"all in quotes":     strings.NewReplacer("7", `"7"`, "false", `"False"`, "2.5", `"2.5"`).Replace(sample),
		"curly quotes":      strings.ReplaceAll(sample, `"01,03"`, "“01,03”"),
		"no-break spaces":   strings.ReplaceAll(sample, " ", "\u00a0"),
	} {
		got, err := load(t, text)
		require.NoError(t, err, name)
		assert.Equal(t, want, got, name)
	}
}

func TestLate(t *testing.T) {
	c, err := load(t, "[late]\nper_day = 7.5\ngrace = \"1h30m\"")
	require.NoError(t, err)
	assert.Equal(t, late.Policy{PerDay: 7.5, Grace: 90 * time.Minute}, c.Late)
	again, err := load(t, c.Text())
	require.NoError(t, err)
	assert.Equal(t, c.Late, again.Late)
	for _, line := range []string{"per_day = 101", "per_day = -1", "grace = 15", `grace = "-1h"`, `grace = "soon"`} {
		_, err := load(t, "[late]\n"+line)
		assert.ErrorContains(t, err, strings.Fields(line)[0], line)
	}
}

func TestAnyDashMakesARange(t *testing.T) {
	for _, list := range []string{"01-02", "01–02", "01—02", "01 - 02", "01−02", "01‑safety, 2"} {
		c, err := load(t, `lessons = "`+list+`"`)
		require.NoError(t, err, list)
		assert.Equal(t, course.Catalogue{course.Lessons().Get("01-safety"), course.Lessons().Get("02-recursive")}, c.Lessons, list)
	}
}

func TestPointsForALessonThatIsNotSet(t *testing.T) {
	c, err := load(t, "lessons = 1\n[points]\n01 = 5\n07 = 5")
	require.NoError(t, err)
	assert.Equal(t, course.Catalogue{course.Lessons().Get("07-flags")}, c.Unset())
}

func TestDefaults(t *testing.T) {
	empty, err := load(t, "")
	require.NoError(t, err)
	for _, c := range []Config{empty, Default()} {
		assert.Len(t, c.Lessons, 6)
		assert.EqualValues(t, DefaultSeed, c.Seed)
		assert.True(t, c.Solutions)
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"sede = 7":                      `there is no key "sede"`,
		"[point]\n01 = 5":               `there is no key "point"`,
		"seed = -1":                     `line 1 (seed = -1): cannot use "-1"; give a whole number, 0 or more`,
		"\nseed = \"seven\"":            `line 2 (seed = "seven"): cannot use "seven"; give a whole number`,
		"seed = 7.5":                    "give a whole number",
		`solutions = "maybe"`:           "give true or false",
		"lessons = true":                `give lessons like "01-06"`,
		"lessons = []":                  "has an empty entry",
		"lessons = [01, 02]":            "line 1 (lessons = [01, 02])",
		"[points]\n01 = \"2,5\"":        `line 2 (01 = "2,5"): cannot use "2,5"; give a number like 10 or 2.5`,
		"[points]\nlessons = \"01-02\"": "lessons stands under [points]",
		"lessons = 01-06":               `write settings like lessons = "01-06"`,
		`lessons = "safetey"`:           "did you mean 01-safety?",
		"[points]\nsafetey = 5":         "did you mean 01-safety?",
		"[points]\n01 = -5":             "01 is -5",
		"[points]\n01 = nan":            "01 is NaN",
		"[points]\n01 = 5\nsafety = 6":  "01-safety is given twice",
		"[points]\n01 = 5\nseed = 6":    "seed stands under [points]",
		"points = 5":                    "points is a table",
	} {
		_, err := load(t, text)
		assert.ErrorContains(t, err, want, text)
	}
	assert.ErrorIs(t, new(Source).Read(filepath.Join(t.TempDir(), File)), fs.ErrNotExist)
}

func TestCreditForAMend(t *testing.T) {
	for _, text := range []string{"70", `"70%"`, "70.0"} {
		c, err := load(t, "mend = false\n[credit]\nmended = "+text)
		require.NoError(t, err, text)
		assert.InDelta(t, 70, c.Credit.Mended, 0, text)
		assert.False(t, c.Mend)
		again, err := load(t, c.Text())
		require.NoError(t, err)
		assert.Equal(t, c, again)
	}
	for text, want := range map[string]string{
		"[credit]\nmended = 0.7": "a percentage", "[credit]\nmended = 170": "a percentage",
		"mended = 70": "write [credit]", "credit = 70": "write [credit]", "[credit]\nmend = 70": `no key "mend"`,
	} {
		_, err := load(t, text)
		assert.ErrorContains(t, err, want, text)
	}
}

func TestEachKindOfCredit(t *testing.T) {
	c, err := load(t, "[credit]\nmended = 0\nunbuilt = 0\nchanged_input = 0\nwrong_method = 100")
	require.NoError(t, err)
	assert.Equal(t, ChecksOnly(), c.Credit)
	c, err = load(t, "[credit]\nunbuilt = 10\nchanged_input = 20\ntests = 5")
	require.NoError(t, err)
	assert.Equal(t, Credit{Mended: 50, Unbuilt: 10, ChangedInput: 20, WrongMethod: 30, Tests: 5}, c.Credit)
}

func TestASourceKeepsTheCreditThatItWasMadeWith(t *testing.T) {
	for text, want := range map[string]Credit{
		"":                     {Mended: 35, Tests: 20},
		"[credit]\ntests = 10": {Mended: 35, Tests: 10},
		"[credit]\nmended = 0": {Tests: 20},
	} {
		c, err := Source{Text: text, Credit: Credit{Mended: 35, Tests: 20}}.Load()
		require.NoError(t, err)
		assert.Equal(t, want, c.Credit, text)
	}
}

func TestAFlagHoldsUntilTheFileChangesItsKey(t *testing.T) {
	for text, want := range map[string]Flags{
		"seed = 7\nsolutions = false": {Lessons: new("02"), Seed: new(uint64(5))},
		"":                            {Lessons: new("02"), Seed: new(uint64(5))},
		"seed = 8":                    {Lessons: new("02")},
		"seed = 7\nlessons = 3":       {Seed: new(uint64(5))},
	} {
		s := Source{Text: "seed = 7", Flags: Flags{Lessons: new("02"), Seed: new(uint64(5))}}
		require.NoError(t, s.Read(archivetest.File(t, File, text)))
		assert.Equal(t, want, s.Flags, text)
	}
}
