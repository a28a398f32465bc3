package vet

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/build"
)

type files = map[string]string

const (
	solution = "package half\nfunc Half(n int) int { return n / 2 }\n"
	cases    = "package half\nimport \"math/rand/v2\"\nfunc checkSmall(*rand.Rand) { for n := range 6 { Half(n) } }\n"
)

// examine vets a small sound problem with some files added or replaced.
func examine(t *testing.T, changed files) Report {
	t.Helper()
	all := files{"README.md": "# Half\nWrite Half.", "half.go": solution, "cases.go": cases}
	maps.Copy(all, changed)
	folder := fstest.MapFS{}
	for name, text := range all {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	dir := filepath.Join(t.TempDir(), "half")
	require.NoError(t, os.CopyFS(dir, folder))
	catalogue, err := course.BuiltIn().Load(dir)
	require.NoError(t, err)
	toolchain, err := build.Open(t.Context(), func() {})
	require.NoError(t, err)
	report, err := Vet{Toolchain: toolchain, Seed: 1}.Examine(t.Context(), catalogue.Get("half"))
	require.NoError(t, err)
	return report
}

func TestASoundProblem(t *testing.T) {
	t.Parallel()
	report := examine(t, files{
		"Right/shift.go": "package half\nfunc Half(n int) int { return n >> 1 }",
		"wrong/up.go":    "package half\nfunc Half(n int) int { return (n + 1) / 2 }",
		"wrong/up.go~":   "",
		"Hints.md":       "## Divide",
		"notes.md":       "",
	})
	assert.Equal(t, Report{Summary: "1 check, 1 right and 1 wrong solutions"}, report)
}

func TestFaults(t *testing.T) {
	t.Parallel()
	for want, changed := range map[string]files{
		"the method Pile.Top is never checked": {"half.go": solution + "type Pile []int\nfunc (p Pile) Top() int { return p[0] }"},
		"no check calls Odd":                   {"half.go": solution + "func Odd(n int) bool { return n%2 == 1 }"},
		"Odd may always return false": {
			"half.go":  solution + "func Odd(n int) bool { return n%2 == 1 }",
			"cases.go": cases + "func checkBoth(*rand.Rand) { Half(2); Half(4); Odd(2); Odd(4) }",
		},
		"same.go: it passes every check":             {"WRONG/same.go": solution},
		"hint.md: it is not read; the name is hints": {"hint.md": "## Divide"},
		"up.go.txt: it is not read":                  {"wrong/up.go.txt": solution},
		"up: it is not read":                         {"right/up/half.go": solution},
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			faults := examine(t, changed).Faults
			assert.Len(t, faults, 1)
			assert.ErrorContains(t, errors.Join(faults...), want)
		})
	}
}

func TestNamesThatAreNearlyRight(t *testing.T) {
	for _, c := range []struct {
		want         string
		read, missed []string
	}{
		{"hints.md", nil, []string{"hint.md", "hnits.md", "hints.txt", "Hints.md.txt", "hints", "hints.md ", "hints (1).md"}},
		{"hints.md", []string{"HINTS.MD", "links.md", "hints.png", "_hint.md"}, nil},
		{"hints.md", []string{"hints.md", "hints-old.md", "hints.md~"}, []string{"Hints.md"}},
		{"walkthrough.md", nil, []string{"walk-through.md", "walkthrough.markdown"}},
		{"bugs.txtar", []string{"bags.png"}, []string{"bug.txtar", "bugs.txt", "bugs.txtar.txt"}},
		{"right", []string{"right", "night.md", "rights.txt"}, []string{"rigth", "rights", "right_solutions"}},
	} {
		assert.Equal(t, c.missed, unread(append(c.read, c.missed...), c.want))
	}
}
