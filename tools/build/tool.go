package build

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"time"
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
	overflow = regexp.MustCompile(`out of memory|cannot allocate memory|too much data|symbol too large|stack overflow`)
)

// run runs the compiler or the linker in dir, and returns what it printed.
func (tc *Toolchain) run(ctx context.Context, dir, tool string, args ...string) (string, error) {
	patient, cancel := context.WithTimeout(ctx, 6*toolTime)
	defer cancel()
	var output bytes.Buffer
	cmd := exec.CommandContext(patient, filepath.Join(tc.ToolDir, tool), args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, &output, &output
	// By default, a short run spends much of its time collecting garbage.
	cmd.Env = append(cmd.Environ(), "GOOS=", "GOARCH=", "GOGC=400", fmt.Sprint("GOMEMLIMIT=", toolMemory/2), "GOMAXPROCS=2")
	if err := cmd.Start(); err != nil {
		return "", err
	}
	limitTool(cmd.Process.Pid)
	switch err := cmd.Wait(); {
	case err == nil:
		return output.String(), nil
	case ctx.Err() != nil:
		return "", ctx.Err()
	case cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime() > toolTime*9/10, overflow.Match(output.Bytes()):
		return output.String(), errTooCostly
	default:
		return output.String(), fmt.Errorf("go tool %s: %w: %.500s", tool, err, &output)
	}
}
