package build

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/internal/scratch"
)

// A few lines of source can keep the compiler busy for hours, so it has limits.
// A lesson needs about a thousandth of the time, and a tenth of the memory.
const (
	toolTime   = 20 * time.Second // of the processor
	toolMemory = 512 << 20
)

// errTooCostly reports that the source is too much for the compiler or linker.
var errTooCostly = errors.New("too costly to build")

var (
	tooCostly = &Refusal{
		Mistake: "compile",
		Message: "Your code takes too much time or memory to build. Look for a huge array, constant or type.",
	}
	overflow = lazy.Regexp(`(?m)^[^"\n]*(out of memory|cannot allocate memory|too much data|symbol too large|stack overflow)`)
)

// A job is what came of running a tool.
type job struct {
	output string
	heavy  bool // it took far longer than any lesson needs
}

// run runs the compiler or the linker in dir.
func (tc *Toolchain) run(ctx context.Context, dir, tool string, args ...string) (job, error) {
	patient, cancel := context.WithTimeout(ctx, 6*toolTime)
	defer cancel()
	var output bytes.Buffer
	cmd := exec.CommandContext(patient, filepath.Join(tc.ToolDir, tool), args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, &output, &output
	// By default, a short run spends much of its time collecting garbage.
	cmd.Env = neutral("GOGC=400", fmt.Sprint("GOMEMLIMIT=", toolMemory/2), "GOMAXPROCS=2")
	if err := cmd.Start(); err != nil {
		return job{}, fmt.Errorf("%w; install Go again", err)
	}
	limitTool(cmd.Process.Pid)
	err := cmd.Wait()
	spent := cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	done := job{output.String(), spent > toolTime/10}
	switch {
	case err == nil:
		return done, nil
	case ctx.Err() != nil:
		return job{}, ctx.Err()
	case spent > toolTime*9/10, overflow().MatchString(done.output):
		return done, errTooCostly
	}
	return done, fmt.Errorf("go tool %s: %w: %.500s\nMake room in %s if it is full, or else run go clean -cache", tool, err, strings.TrimSpace(done.output), scratch.Root())
}
