package build

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"

	"eightqueens/tools"
	"eightqueens/tools/course"
	"eightqueens/tools/instrument"
)

// language is the version of Go that lessons are written in.
const language = "1.26"

// compileFlags leaves out the debugger's tables, which takes a quarter off every link.
const compileFlags = "-gcflags=all=-dwarf=false"

// A Toolchain is Go's compiler and linker, and everything that a submission
// may import, already compiled. Calling the two directly is faster than going
// through the go command, and leaves nothing in the build cache.
type Toolchain struct {
	ToolDir  string
	Packages map[string]string // compiled archives, by import path

	standIns map[int]instrument.Site
	inline   bool // it doubles the time to compile, so it is only for code that is to be timed
}

// CacheDir returns the folder where kata keeps what it can always make again.
// The variable KATA_CACHE moves it.
func CacheDir() string {
	if dir := os.Getenv("KATA_CACHE"); dir != "" {
		return dir
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		return filepath.Join(os.TempDir(), fmt.Sprint("eightqueens-", os.Getuid()))
	}
	return filepath.Join(dir, "eightqueens")
}

// Open finds Go. On first use it compiles the packages that submissions import,
// which takes some seconds, and calls preparing before it does.
func Open(ctx context.Context, preparing func()) (*Toolchain, error) {
	goCommand, err := exec.LookPath("go")
	if err != nil {
		return nil, fmt.Errorf("the go command is not on your PATH; install Go %s or later from https://go.dev/dl", language)
	}
	info, err := os.Stat(goCommand)
	if err != nil {
		return nil, err
	}
	module, standIns, err := supportModule()
	if err != nil {
		return nil, err
	}
	key := sha256.New()
	fmt.Fprintln(key, goCommand, info.Size(), info.ModTime().UnixNano(), Allowed, compileFlags)
	for _, name := range slices.Sorted(maps.Keys(module)) {
		fmt.Fprintf(key, "%s %s", name, module[name].Data)
	}
	record := filepath.Join(CacheDir(), fmt.Sprintf("toolchain-%x.json", key.Sum(nil)[:10]))

	tc := &Toolchain{standIns: standIns}
	if data, err := os.ReadFile(record); err == nil && json.Unmarshal(data, tc) == nil && tc.intact() {
		return tc, nil
	}
	preparing()
	if err := tc.prepare(ctx, module); err != nil {
		return nil, err
	}
	Remember(record, tc)
	return tc, nil
}

// Remember writes value as JSON to a file in the cache, if it can. A reader
// takes a missing or half-written file for a miss.
func Remember(path string, value any) {
	if data, err := json.Marshal(value); err == nil && os.MkdirAll(filepath.Dir(path), 0o700) == nil {
		_ = os.WriteFile(path, data, 0o600)
	}
}

// intact reports whether the files are still there: Go trims its build cache.
func (tc *Toolchain) intact() bool {
	for _, path := range append(slices.Collect(maps.Values(tc.Packages)), tc.ToolDir) {
		if _, err := os.Stat(path); err != nil {
			return false
		}
	}
	return true
}

// supportModule returns the driver, and the instrumented references that stand
// in for imported lessons, with their sites.
func supportModule() (fstest.MapFS, map[int]instrument.Site, error) {
	module := fstest.MapFS{"go.mod": {Data: []byte("module eightqueens\n\ngo " + language + ".0\n")}}
	names, _ := fs.Glob(tools.Driver, "*/*.go")
	for _, name := range names {
		data, _ := tools.Driver.ReadFile(name)
		module["tools/"+name] = &fstest.MapFile{Data: data}
	}
	sites := map[int]instrument.Site{}
	for _, l := range course.All() {
		src, refusal := screen(l, l.Files(l.Reference()), l.Number()*sitesPerLesson)
		if refusal != nil {
			return nil, nil, fmt.Errorf("the reference of %s is refused: %s", l, refusal.Message)
		}
		module[l.Dir()+"/"+l.File()] = &fstest.MapFile{Data: src.files[0].Data}
		maps.Copy(sites, src.sites)
	}
	return module, sites, nil
}

// prepare has the go command compile module and the allowed packages into its
// build cache, and say where they are.
func (tc *Toolchain) prepare(ctx context.Context, module fs.FS) error {
	dir, err := os.MkdirTemp("", "kata-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if err := os.CopyFS(dir, module); err != nil {
		return err
	}
	list := []string{"list", "-export", "-deps", compileFlags, "-f", "{{if .Export}}{{.ImportPath}}={{.Export}}{{end}}", "./..."}
	listing, err := runGo(ctx, dir, append(list, Allowed...)...)
	if err != nil {
		return err
	}
	tc.Packages = map[string]string{}
	for line := range strings.Lines(listing) {
		path, archive, _ := strings.Cut(strings.TrimSpace(line), "=")
		tc.Packages[path] = archive
	}
	tc.ToolDir, err = runGo(ctx, dir, "env", "GOTOOLDIR")
	return err
}

func runGo(ctx context.Context, dir string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "CGO_ENABLED=0", "GOFLAGS=-buildvcs=false", "GOWORK=off", "GO111MODULE=on", "GOOS=", "GOARCH=")
	out, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return "", fmt.Errorf("kata needs a working Go %s or later, but go %s said: %s", language, args[0], bytes.TrimSpace(exit.Stderr))
	}
	return strings.TrimSpace(string(out)), err
}
