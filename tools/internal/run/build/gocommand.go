package build

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"eightqueens/tools/internal/disk"
	"eightqueens/tools/internal/source"
)

// neutral returns the environment without any setting of Go's, so that none can
// change a verdict, and then with kata's own.
func neutral(settings ...string) []string {
	env := slices.DeleteFunc(os.Environ(), func(entry string) bool { return strings.HasPrefix(strings.ToUpper(entry), "GO") })
	return slices.Concat(env, []string{"GOENV=off", "CGO_ENABLED=0", "TMPDIR=" + disk.TempRoot()}, settings)
}

// An installation is the Go that the user's settings choose for a module.
// Which Go, and where it keeps its cache, is all that kata takes from them.
type installation struct{ GOROOT, GOCACHE, GOTOOLDIR, GOVERSION string }

// anywhere makes the go command look at the module in its folder and no other.
var anywhere = []string{"GOFLAGS=-buildvcs=false", "GOWORK=off", "GO111MODULE=on"}

func findGo(ctx context.Context, module string) (found installation, err error) {
	env := slices.Concat(os.Environ(), anywhere, []string{"CGO_ENABLED=0", "TMPDIR=" + disk.TempRoot()})
	out, err := runGo(ctx, "go", module, env, "env", "-json", "GOROOT", "GOCACHE", "GOTOOLDIR", "GOVERSION")
	if err != nil {
		return found, err
	}
	return found, json.Unmarshal(out, &found)
}

// compile has Go compile the module and the given packages into its build
// cache. It returns their archives, by import path.
func (g installation) compile(ctx context.Context, module string, packages []string) (map[string]string, error) {
	env := append(neutral(anywhere...), "GOROOT="+g.GOROOT, "GOCACHE="+g.GOCACHE, "GOTOOLCHAIN=local")
	list := slices.Concat([]string{"list", "-export", "-deps"}, compileFlags, []string{"-f", "{{if .Export}}{{.ImportPath}}={{.Export}}{{end}}", "./..."})
	listing, err := runGo(ctx, filepath.Join(g.GOROOT, "bin", "go"), module, env, append(list, packages...)...)
	archives := map[string]string{}
	for line := range strings.Lines(string(listing)) {
		path, archive, _ := strings.Cut(strings.TrimSpace(line), "=")
		archives[path] = archive
	}
	return archives, err
}

func runGo(ctx context.Context, program, dir string, env []string, args ...string) ([]byte, error) {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Env = dir, env
	out, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return nil, fmt.Errorf("kata needs a working Go %s or later, but go %s said: %s", source.Language, args[0], bytes.TrimSpace(exit.Stderr))
	}
	return out, err
}
