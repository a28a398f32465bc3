package build

import (
	"bytes"
	"context"
	"embed"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/build"
	"go/format"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"sync"
	"testing/fstest"

	"eightqueens/tools/internal/cache"
	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/disk"
	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/internal/run/instrument"
	"eightqueens/tools/internal/source"
)

// Testify is the module that a learner's tests may use.
const Testify = "github.com/stretchr/testify"

// Steady is the import path of the package that runs a learner's tests.
const Steady = "eightqueens/tools/internal/run/build/steady"

//go:embed steady/*.go
var steady embed.FS

// extending keeps the graders of a class from all preparing the same thing.
var extending sync.Mutex

// WithTesting returns tc with the packages testing and [Steady] too. If testify is wanted
// as well, it may have to download it.
func (tc *Toolchain) WithTesting(ctx context.Context, testify bool) (*Toolchain, error) {
	extending.Lock()
	defer extending.Unlock()
	module := steadyModule()
	key := cache.LastingKeyOf(tc.Packages[instrument.Driver], fmt.Sprint(testify), course.GoSum, outward(), forTests, contents(module))
	var more library
	err := tc.recall(key, &more, func() (library, error) {
		if !testify {
			return compileLibrary(ctx, module, forTests)
		}
		if err := addTestify(ctx, module); err != nil {
			return library{}, err
		}
		return compileLibrary(ctx, module, append(slices.Clip(forTests), Testify+"/require"))
	})
	if err != nil {
		return nil, err
	}
	extended := *tc
	maps.Copy(more.Packages, tc.Packages)
	extended.Packages = more.Packages
	return &extended, nil
}

// steadyModule returns a module that holds [Steady], and has a place for testify.
func steadyModule() fstest.MapFS {
	language := "\ngo " + source.Language + ".0\n"
	module := fstest.MapFS{
		"go.mod":         {Data: []byte("module " + Steady + language + "require " + Testify + " v1.0.0\nreplace " + Testify + " => ./testify\n")},
		"testify/go.mod": {Data: []byte("module " + Testify + language)},
	}
	names, _ := fs.Glob(steady, "steady/*.go") // the pattern is sound
	for _, name := range names {
		data, _ := steady.ReadFile(name)
		module[path.Base(name)] = &fstest.MapFile{Data: data}
	}
	return module
}

// outward matches the parts of testify that reach the network or files. They are closed
// to a learner's code, and would make every link several times as slow.
var outward = lazy.Regexp(`(?i)http|Exists`)

// addTestify adds testify's source to a module, without its outward parts and YAML.
func addTestify(ctx context.Context, module fstest.MapFS) error {
	root, err := download(ctx)
	if err != nil {
		return fmt.Errorf("tests that use testify need the network once, to fetch it: %w", err)
	}
	platform := build.Default
	platform.BuildTags = []string{"testify_yaml_fail"}
	for _, dir := range []string{"assert", "assert/yaml", "require", "internal/difflib", "internal/spew"} {
		pkg, err := platform.ImportDir(filepath.Join(root, dir), 0)
		for i := 0; err == nil && i < len(pkg.GoFiles); i++ {
			file := &fstest.MapFile{}
			module["testify/"+dir+"/"+pkg.GoFiles[i]] = file
			file.Data, err = inward(filepath.Join(pkg.Dir, pkg.GoFiles[i]))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// download returns the folder of testify's source, as the user's Go fetches modules.
func download(ctx context.Context) (string, error) {
	dir, remove, err := disk.TempDir()
	if err != nil {
		return "", err
	}
	defer remove()
	if err := os.CopyFS(dir, fstest.MapFS{"go.mod": {Data: course.GoMod}, "go.sum": {Data: course.GoSum}}); err != nil {
		return "", err
	}
	var found struct{ Dir string }
	out, err := runGo(ctx, "go", dir, slices.Concat(os.Environ(), anywhere, []string{"TMPDIR=" + disk.TempRoot()}), "mod", "download", "-json", Testify)
	if err == nil {
		err = json.Unmarshal(out, &found)
	}
	return found.Dir, err
}

// inward returns a file without its outward functions, or the imports that only they use.
func inward(name string) ([]byte, error) {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, name, nil, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	file.Decls = slices.DeleteFunc(file.Decls, func(decl ast.Decl) bool {
		fn, ok := decl.(*ast.FuncDecl)
		return ok && outward().MatchString(fn.Name.Name)
	})
	used := map[string]bool{}
	for node := range ast.Preorder(file) {
		if x, ok := node.(*ast.SelectorExpr); ok {
			used[fmt.Sprint(x.X)] = true
		}
	}
	for _, spec := range file.Imports {
		if !used[path.Base(spec.Path.Value[1:len(spec.Path.Value)-1])] {
			spec.Name = ast.NewIdent("_")
			spec.Path.Value = `"errors"`
		}
	}
	var b bytes.Buffer
	err = format.Node(&b, fset, file)
	return b.Bytes(), err
}
