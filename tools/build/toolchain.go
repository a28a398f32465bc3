package build

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"go/version"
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
	"eightqueens/tools/internal/scratch"
	"eightqueens/tools/internal/typed"
)

// compileFlags leaves out the debugger's tables, which takes a quarter off every link.
const compileFlags = "-gcflags=all=-dwarf=false"

// A Toolchain is Go's compiler and linker, and everything that a submission
// may import, already compiled. Calling the two directly is faster than going
// through the go command, and leaves nothing in the build cache.
type Toolchain struct {
	ToolDir  string
	Packages map[string]string // compiled archives, by import path
	Later    bool              // it is of a later Go than go.mod names

	Catalogue course.Catalogue `json:"-"` // the exercises that it builds
	Preparing func()           `json:"-"` // called before a first build, which takes some seconds

	standIns map[int]instrument.Site
	testing  bool   // see Tests
	inline   bool   // it doubles the time to compile, so it is only for code that is to be timed
	woven    bool   // see Woven
	harness  []byte // see Harnessed
}

// Open finds Go. On first use it compiles the packages that submissions import,
// which takes some seconds, and calls preparing before it does.
func Open(ctx context.Context, preparing func()) (*Toolchain, error) {
	goCommand, err := exec.LookPath("go")
	if err != nil {
		return nil, fmt.Errorf("the go command is not on your PATH; install Go %s or later from https://go.dev/dl", typed.Language)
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

	tc := &Toolchain{standIns: standIns, Preparing: preparing}
	if data, err := os.ReadFile(record); err == nil && json.Unmarshal(data, tc) == nil && tc.intact() {
		return tc, nil
	}
	preparing()
	if err := tc.prepare(ctx, module, Allowed); err != nil {
		return nil, err
	}
	Remember(record, tc)
	return tc, nil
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
	module := fstest.MapFS{"go.mod": {Data: []byte("module eightqueens\n\ngo " + typed.Language + ".0\n")}}
	names, _ := fs.Glob(tools.Driver, "*/*.go")
	inner, _ := fs.Glob(tools.Driver, "internal/*/*.go")
	for _, name := range slices.DeleteFunc(append(names, inner...), func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
		data, _ := tools.Driver.ReadFile(name)
		module["tools/"+name] = &fstest.MapFile{Data: data}
	}
	sites := map[int]instrument.Site{}
	for _, l := range course.All() {
		src, refusal := new(Toolchain).screen(l, l.Files(l.Reference()), l.Number()*sitesPerLesson)
		if refusal != nil {
			return nil, nil, fmt.Errorf("the reference of %s is refused: %s", l, refusal.Message)
		}
		module[l.Dir()+"/"+l.File()] = &fstest.MapFile{Data: src.files[0].Data}
		maps.Copy(sites, src.sites)
	}
	return module, sites, nil
}

// prepare compiles module and some standard packages.
func (tc *Toolchain) prepare(ctx context.Context, module fs.FS, packages []string) error {
	dir, remove, err := scratch.Make()
	if err != nil {
		return err
	}
	defer remove()
	if err := os.CopyFS(dir, module); err != nil {
		return err
	}
	installed, err := findGo(ctx, dir)
	if err != nil {
		return err
	}
	tc.ToolDir, tc.Later = installed.GOTOOLDIR, version.Lang(installed.GOVERSION) != "go"+typed.Language
	tc.Packages, err = installed.compile(ctx, dir, packages)
	return err
}
