package build

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"
	"time"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/disk"
	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/internal/run/instrument"
	"eightqueens/tools/internal/source"
)

// A few lines of source can keep the compiler busy for hours, so it has limits.
// A lesson needs about a thousandth of the time, and a tenth of the memory.
const (
	toolTime   = 20 * time.Second // of the processor
	toolMemory = 512 << 20
)

// errTooCostly reports that the source is too much for the compiler or linker.
var errTooCostly = errors.New("too costly to build")

var overflow = lazy.Regexp(`(?m)^[^"\n]*(out of memory|cannot allocate memory|too much data|symbol too large|stack overflow)`)

func tooCostly() *Refusal {
	return &Refusal{Mistake: "compile", Message: "Your code takes too much time or memory to build. Look for a huge array, constant or type."}
}

// compile compiles a package, which the job's later ones may then import.
func (j *job) compile(path string, files []source.File) (outcome, error) {
	dir, err := os.MkdirTemp(j.dir, "")
	if err != nil {
		return outcome{}, err
	}
	args := []string{"-o", dir + ".a", "-p", path, "-lang=go" + source.Language, "-complete", "-pack", "-dwarf=false",
		"-trimpath", dir, "-importcfg", filepath.Join("..", importsFile)}
	args = append(args, modeFlags[j.mode]...)
	folder := fstest.MapFS{}
	for _, f := range files {
		folder[f.Name] = &fstest.MapFile{Data: f.Data}
		args = append(args, "./"+f.Name)
	}
	if err := errors.Join(os.CopyFS(dir, folder), j.writeImports()); err != nil {
		return outcome{}, err
	}
	j.archives[path] = dir + ".a"
	return j.run(dir, "compile", args...)
}

// modeFlags are the compiler's. Inlining doubles the time to compile, so -l turns it off
// for all but what runs long. -N turns off optimising, and -e lists more than ten errors.
var modeFlags = map[Mode][]string{Counted: {"-l"}, Variants: {"-l", "-N"}, Tested: {"-l", "-e"}}

// link writes the driver of some programs to path. A nil main stands for the usual one.
func (j *job) link(path string, main []byte, programs []*Program) error {
	if main == nil {
		main = fmt.Appendf(nil, "package main\nimport %q\n", instrument.Driver)
		for _, p := range programs {
			main = fmt.Appendf(main, "import _ %q\n", WorkPath(p.Exercise))
		}
		main = append(main, "func main() { driver.Serve() }\n"...)
	}
	j.aliases = nil // the linker knows none
	if _, err := j.compile("main", []source.File{{Name: ".main.go", Data: main}}); err != nil {
		return err
	}
	// From the build id the linker makes the LC_UUID without which macOS runs no program.
	flags := []string{"-o", path, "-s", "-w", "-buildid=kata", "-B=gobuildid", "-buildmode=exe", "-importcfg", importsFile}
	if j.mode == Tested {
		flags = append(flags, "-X=testing.testBinary=1") // as go test does
	}
	_, err := j.run(j.dir, "link", append(flags, j.archives["main"])...)
	return err
}

const importsFile = "imports"

// writeImports writes the file that tells the compiler and linker where each package is.
func (j *job) writeImports() error {
	var b bytes.Buffer
	for alias, path := range j.aliases {
		fmt.Fprintf(&b, "importmap %s=%s\n", alias, path)
	}
	for path, archive := range j.archives {
		fmt.Fprintf(&b, "packagefile %s=%s\n", path, archive)
	}
	return os.WriteFile(filepath.Join(j.dir, importsFile), b.Bytes(), 0o600)
}

// SafeToCheck reports whether the compiler gets through all the types in files with
// ease, be they right or wrong. Only then is it safe to work them out inside kata.
func (tc *Toolchain) SafeToCheck(ctx context.Context, e *course.Exercise, files []source.File, imports ...Import) bool {
	j, err := tc.newJob(ctx, Tested)
	if err != nil {
		return false
	}
	defer j.remove()
	for _, imported := range imports {
		if done, err := j.compile(imported.Path, imported.Files); err != nil || done.heavy {
			return false
		}
	}
	// The compiler comes to this error last.
	last := source.File{Name: ".last.go", Data: []byte("package " + e.Package() + "; func _() { var _ [0]int = 0 }")}
	done, _ := j.compile(WorkPath(e), append(slices.Concat(e.GivenFiles(), files), last))
	return !done.heavy && strings.Contains(done.output, last.Name+":1:") && strings.Contains(done.output, "[0]int")
}

// An outcome is what came of running a tool.
type outcome struct {
	output string
	heavy  bool // it took far longer than any lesson needs
}

// run runs the compiler or the linker in dir.
func (j *job) run(dir, tool string, args ...string) (outcome, error) {
	patient, cancel := context.WithTimeout(j.ctx, 6*toolTime)
	defer cancel()
	var output bytes.Buffer
	cmd := exec.CommandContext(patient, filepath.Join(j.ToolDir, tool), args...)
	cmd.Dir = dir
	cmd.Stdout = &output
	cmd.Stderr = &output
	// By default, a short run spends much of its time collecting garbage.
	cmd.Env = neutral("GOGC=400", fmt.Sprint("GOMEMLIMIT=", toolMemory/2), "GOMAXPROCS=2")
	if err := cmd.Start(); err != nil {
		return outcome{}, fmt.Errorf("%w; install Go again", err)
	}
	limitTool(cmd.Process.Pid)
	err := cmd.Wait()
	spent := cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	done := outcome{output.String(), spent > toolTime/10}
	switch {
	case err == nil:
		return done, nil
	case j.ctx.Err() != nil:
		return outcome{}, j.ctx.Err()
	case spent > toolTime*9/10, overflow().MatchString(done.output):
		return done, errTooCostly
	}
	return done, fmt.Errorf("go tool %s: %w: %.500s\nMake room in %s if it is full, or else run go clean -cache", tool, err, strings.TrimSpace(done.output), disk.TempRoot())
}
