package build

import (
	"context"
	"fmt"
	"go/version"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing/fstest"

	"eightqueens/tools"
	"eightqueens/tools/internal/cache"
	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/disk"
	"eightqueens/tools/internal/run/instrument"
	"eightqueens/tools/internal/source"
)

// compileFlags leave out the debugger's tables, which takes a quarter off every link, and do not
// optimise what testify imports and never runs. They are those of the Makefile, whose packages are then reused.
var compileFlags = []string{
	"-gcflags=all=-dwarf=false",
	"-gcflags=net/...=-dwarf=false -N -l",
	"-gcflags=crypto/...=-dwarf=false -N -l",
	"-gcflags=vendor/...=-dwarf=false -N -l",
	"-gcflags=mime/...=-dwarf=false -N -l",
}

// A Toolchain is Go's compiler and linker, and everything that a submission
// may import, already compiled. Calling the two directly is faster than going
// through the go command, and leaves nothing in the build cache.
type Toolchain struct {
	library

	Preparing func() // called before a first build, which takes some seconds

	references map[int]instrument.Site // of those that stand in for imported lessons
}

// A library is some packages that Go has compiled, and the tools that go with them.
type library struct {
	ToolDir  string
	Packages map[string]string // compiled archives, by import path
	Later    bool              // it is of a later Go than go.mod names
}

// Open finds Go. On first use it compiles the packages that submissions import,
// which takes some seconds, and calls preparing before it does.
func Open(ctx context.Context, preparing func()) (*Toolchain, error) {
	goCommand, err := exec.LookPath("go")
	if err != nil {
		return nil, fmt.Errorf("the go command is not on your PATH; install Go %s or later from https://go.dev/dl", source.Language)
	}
	info, err := os.Stat(goCommand)
	if err != nil {
		return nil, err
	}
	module, sites, err := supportModule()
	if err != nil {
		return nil, err
	}
	key := cache.LastingKeyOf(goCommand, fmt.Sprint(info.Size(), info.ModTime().UnixNano()), Allowed, compileFlags, contents(module))
	tc := &Toolchain{references: sites, Preparing: preparing}
	return tc, tc.recall(key, &tc.library, func() (library, error) { return compileLibrary(ctx, module, Allowed) })
}

// recall fills in a library from the cache, or else by compiling it.
func (tc *Toolchain) recall(key cache.Key, lib *library, compile func() (library, error)) (err error) {
	if key.Get(lib) && lib.intact() {
		return nil
	}
	tc.Preparing()
	*lib, err = compile()
	if err == nil {
		key.Put(lib)
	}
	return err
}

// contents returns the names and the data of a module's files, in order.
func contents(module fstest.MapFS) (all []string) {
	for _, name := range slices.Sorted(maps.Keys(module)) {
		all = append(all, name, string(module[name].Data))
	}
	return all
}

// intact reports whether the files are still there: Go trims its build cache.
func (lib library) intact() bool {
	for _, path := range append(slices.Collect(maps.Values(lib.Packages)), lib.ToolDir) {
		if _, err := os.Stat(path); err != nil {
			return false
		}
	}
	return true
}

// supportModule returns the driver, and the instrumented references that stand
// in for imported lessons, with their sites.
func supportModule() (fstest.MapFS, map[int]instrument.Site, error) {
	module := fstest.MapFS{"go.mod": {Data: []byte("module eightqueens\n\ngo " + source.Language + ".0\n")}}
	names, _ := fs.Glob(tools.Driver, "*/*.go")
	inner, _ := fs.Glob(tools.Driver, "internal/run/*/*.go")
	for _, name := range slices.DeleteFunc(append(names, inner...), func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
		data, _ := tools.Driver.ReadFile(name)
		module["tools/"+name] = &fstest.MapFile{Data: data}
	}
	all := &Program{own: map[int]instrument.Site{}, Mentions: map[string]string{}}
	for _, l := range course.Lessons() {
		parsed, refusal := screen(l, Counted, l.Solution())
		if refusal != nil {
			return nil, nil, fmt.Errorf("the reference of %s is refused: %s", l, refusal.Message)
		}
		files := all.add(parsed, Counted, l.Number()*sitesPerLesson)
		module[l.Dir()+"/"+l.File()] = &fstest.MapFile{Data: files[0].Data}
	}
	return module, all.own, nil
}

// compileLibrary compiles module and some standard packages.
func compileLibrary(ctx context.Context, module fs.FS, packages []string) (library, error) {
	dir, remove, err := disk.TempDir()
	if err != nil {
		return library{}, err
	}
	defer remove()
	if err := os.CopyFS(dir, module); err != nil {
		return library{}, err
	}
	installed, err := findGo(ctx, dir)
	if err != nil {
		return library{}, err
	}
	archives, err := installed.compile(ctx, dir, packages)
	later := version.Lang(installed.GOVERSION) != "go"+source.Language
	return library{ToolDir: installed.GOTOOLDIR, Packages: archives, Later: later}, err
}
