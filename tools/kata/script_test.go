package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/config"
	"eightqueens/tools/internal/course"
)

const root = "../.."

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"kata": main})
}

// TestScripts runs the scenarios in testdata/script.
func TestScripts(t *testing.T) {
	t.Parallel()
	p := params(t)
	p.Dir = root + "/testdata/script"
	testscript.Run(t, p)
}

// TestLessons validates each lesson's reference and stub.
func TestLessons(t *testing.T) {
	t.Parallel()
	for _, l := range course.Lessons() {
		t.Run(l.ID, func(t *testing.T) {
			t.Parallel()
			p := params(t, "LESSON="+l.ID, "PACKAGE="+l.Package())
			p.Files = []string{root + "/testdata/lesson.txtar"}
			p.Condition = func(string) (bool, error) { return testsIntact(l), nil }
			testscript.Run(t, p)
		})
	}
}

// TestCorpus grades the solutions in testdata/corpus. Each is a script that says
// what verdict its own files must get.
func TestCorpus(t *testing.T) {
	t.Parallel()
	for _, l := range course.Lessons() {
		t.Run(l.ID, func(t *testing.T) {
			if testing.Short() && !slices.Contains(config.Default().Lessons, l) {
				t.Skip("make sweep runs this")
			}
			t.Parallel()
			p := params(t, "LESSON="+l.ID)
			p.Dir = root + "/testdata/corpus/" + l.ID
			testscript.Run(t, p)
		})
	}
}

// params shares Go's caches and kata's with the scripts, so none starts cold.
func params(t *testing.T, vars ...string) testscript.Params {
	t.Helper()
	kit, err := filepath.Abs(root)
	require.NoError(t, err)
	vars = append(append(vars, "KIT="+kit, "CGO_ENABLED=0"), sharedCaches()...)
	return testscript.Params{
		RequireExplicitExec: true,
		RequireUniqueNames:  true,
		UpdateScripts:       os.Getenv("UPDATE") != "",
		Cmds:                commands,
		Setup: func(env *testscript.Env) error {
			for _, v := range vars {
				name, value, _ := strings.Cut(v, "=")
				env.Setenv(name, value)
			}
			return nil
		},
	}
}
