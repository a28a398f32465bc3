package build_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/run/instrument"
	"eightqueens/tools/internal/run/remote"
)

var lesson = course.Lessons().Get("02-recursive")

const heldTo = "kata holds your code to Go 1.26, the version in go.mod"

func open(t *testing.T) *build.Toolchain {
	t.Helper()
	tc, err := build.Open(t.Context(), func() {})
	require.NoError(t, err)
	return tc
}

// openCold is open with nothing in kata's cache.
func openCold(t *testing.T) *build.Toolchain {
	t.Helper()
	t.Setenv("KATA_CACHE", t.TempDir())
	return open(t)
}

// Go's linker makes the UUID that macOS requires from the build id.
func TestADriverHasABuildID(t *testing.T) {
	program, err := solve(t, open(t), "fmt", "fmt.Print()")
	require.NoError(t, err)
	id, err := exec.Command("go", "tool", "buildid", program.Path).Output()
	require.NoError(t, err)
	assert.NotEmpty(t, strings.TrimSpace(string(id)))
}

// solve builds a Solve that has one import, and its body on line 4.
func solve(t *testing.T, tc *build.Toolchain, path, body string) (*build.Program, error) {
	t.Helper()
	src := "package recursive\nimport \"" + path + "\"\nfunc Solve(n int, visit func([]int)) {\n" + body + "\n}"
	program, err := tc.Build(t.Context(), build.Spec{Exercise: lesson, Files: lesson.Files([]byte(src))})
	if err == nil {
		t.Cleanup(program.Close)
	}
	return program, err
}

const soundBody = `_ = strings.ToUpper("q")`

// requireWorks checks that sound source becomes a driver that starts.
func requireWorks(t *testing.T, tc *build.Toolchain) {
	t.Helper()
	program, err := solve(t, tc, "strings", soundBody)
	require.NoError(t, err)
	require.Nil(t, program.Refusal)
	process, err := remote.Start(t.Context(), program)
	require.NoError(t, err)
	process.Close()
}

func refusal(t *testing.T, tc *build.Toolchain, path, body string) string {
	t.Helper()
	program, err := solve(t, tc, path, body)
	require.NoError(t, err)
	require.NotNil(t, program.Refusal)
	assert.Equal(t, "compile", program.Refusal.Mistake)
	return program.Refusal.Message
}

func write(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func TestGoSettingsDoNotReachTheCompiler(t *testing.T) {
	tc := open(t)
	for name, value := range map[string]string{"GOAMD64": "v3", "GOEXPERIMENT": "fieldtrack", "GOOS": "plan9"} {
		t.Run(name, func(t *testing.T) {
			t.Setenv(name, value)
			requireWorks(t, tc)
		})
	}
}

func TestGoSettingsDoNotReachTheCompiledPackages(t *testing.T) {
	usual := open(t).Packages["strings"]
	for name, set := range map[string]func(*testing.T){
		"in the environment": func(t *testing.T) {
			t.Setenv("GOAMD64", "v3")
			t.Setenv("GOEXPERIMENT", "fieldtrack")
			t.Setenv("GOFLAGS", "-race")
		},
		"from go env -w": func(t *testing.T) {
			// The file is the user's own with more lines, as it may say where Go and its cache are.
			path, err := exec.Command("go", "env", "GOENV").Output()
			require.NoError(t, err)
			own, _ := os.ReadFile(strings.TrimSpace(string(path)))
			t.Setenv("GOENV", write(t, "env", string(own)+"\nGOAMD64=v3\nGOEXPERIMENT=fieldtrack\nGOFLAGS=-race\n"))
		},
	} {
		t.Run(name, func(t *testing.T) {
			set(t)
			tc := openCold(t)
			assert.Equal(t, usual, tc.Packages["strings"], "Go names an archive after its content")
			requireWorks(t, tc)
		})
	}
}

func TestTMPDIRMayBeRelative(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.Mkdir("tmp", 0o700))
	t.Setenv("TMPDIR", "tmp")
	requireWorks(t, openCold(t))
}

func TestABadArchiveIsNotTheLearnersFault(t *testing.T) {
	for name, archive := range map[string]string{
		"missing":  filepath.Join(t.TempDir(), "gone.a"),
		"unusable": write(t, "junk.a", "not an archive\n"),
	} {
		for _, path := range []string{"strings", instrument.Driver, "runtime"} { // only the linker reads the last
			t.Run(name+" "+path, func(t *testing.T) {
				tc := open(t)
				tc.Packages[path] = archive
				_, err := solve(t, tc, "strings", soundBody)
				assert.ErrorContains(t, err, "go clean -cache")
			})
		}
	}
}

func TestANameFromALaterGoIsRefused(t *testing.T) {
	installed, later := open(t), open(t)
	later.Later = true
	for _, tc := range []*build.Toolchain{installed, later} {
		message := refusal(t, tc, "strings", `strings.CutLast("a.b", ".")`)
		assert.Regexp(t, `recursive.go:4:.* undefined: strings.CutLast`, message)
		assert.Contains(t, message, heldTo)
	}
	requireWorks(t, later)
}

func TestANameIsRefusedThoughTheInstalledGoHasIt(t *testing.T) {
	const path, body = "container/ring", "ring.Newer()"
	tc := open(t)
	src := write(t, "ring.go", "package ring\nfunc Newer() {}\n")
	tc.Packages[path] = src + ".a"
	compile := exec.Command(filepath.Join(tc.ToolDir, "compile"), "-p", path, "-pack", "-o", tc.Packages[path], src)
	compile.Env = []string{}
	output, err := compile.CombinedOutput()
	require.NoError(t, err, "%s", output)

	tc.Later = false
	program, err := solve(t, tc, path, body)
	require.NoError(t, err)
	require.Nil(t, program.Refusal, "the compiler alone takes the name")

	tc.Later = true
	message := refusal(t, tc, path, body)
	assert.Regexp(t, `recursive.go:4:.* undefined: ring.Newer`, message)
	assert.Contains(t, message, heldTo)
}

func TestOnlyANameOfTheLibraryGetsTheNoteOnVersions(t *testing.T) {
	tc := open(t)
	assert.Contains(t, refusal(t, tc, "strings", "new(strings.Builder).Newer()"), heldTo)
	assert.NotContains(t, refusal(t, tc, "strings", "strings.ToUpper(misspelt)"), heldTo)

	message := refusal(t, tc, "eightqueens/lessons/01-safety", "safety.Helper()")
	assert.Contains(t, message, "the reference behind an import of 01-safety")
	assert.NotContains(t, message, heldTo)
}
