package build

import (
	"fmt"
	"go/ast"
	"slices"
	"strings"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/source"
)

// forTests lists the standard packages that only tests may import.
var forTests = []string{"os", "reflect", "testing", "testing/quick", "testing/synctest"}

var (
	// openInOS is all of package os that a test may use.
	openInOS = strings.Fields("Stdout Stderr Exit Getenv LookupEnv")
	// closedInTesting starts tests or measures time.
	closedInTesting = strings.Fields("Benchmark Main MainStart RunBenchmarks RunExamples RunTests")
	// closedAnywhere are functions and methods that would fail for want of files, or of YAML.
	closedAnywhere = strings.Fields("ArtifactDir Chdir LoadLocation YAMLEq YAMLEqf")
	// closedInReflect leads to raw memory, and so to the machine code of a reference.
	// Most are methods, and a method can also be had by its number or its name.
	closedInReflect = strings.Fields("NewAt SliceAt UnsafePointer SetPointer Method MethodByName Methods")
)

// A Closed is something in a test file that no test may use.
type Closed struct {
	Node ast.Node // an import, or the use of a name
	What string   // such as os.Remove
}

// ClosedToTests returns what a file may not use. The others are the rest of its program.
func ClosedToTests(l *course.Exercise, file *ast.File, others []*ast.File) (closed []Closed) {
	paths := map[string]string{}
	for _, spec := range file.Imports {
		imported := source.ImportOf(spec)
		paths[imported.Name] = imported.Path
		if !testMayImport(l, spec) {
			closed = append(closed, Closed{spec, "import " + imported.String()})
		}
	}
	reflects := slices.ContainsFunc(others, importsReflection) || importsReflection(file)
	for _, x := range source.All[*ast.SelectorExpr](file) {
		switch path, name := paths[fmt.Sprint(x.X)], x.Sel.Name; {
		case path == "os" && !slices.Contains(openInOS, name), path == "testing" && slices.Contains(closedInTesting, name):
			closed = append(closed, Closed{x, path + "." + name})
		case slices.Contains(closedAnywhere, name):
			closed = append(closed, Closed{x, name})
		case reflects && slices.Contains(closedInReflect, name):
			closed = append(closed, Closed{x, "reflect's " + name})
		}
	}
	return closed
}

// importsReflection reports whether a file can come by a reflect.Value.
func importsReflection(file *ast.File) bool {
	return slices.ContainsFunc(source.Imports(file), func(i source.Import) bool { return i.Path == "reflect" || i.Path == "testing/quick" })
}

func testMayImport(l *course.Exercise, spec *ast.ImportSpec) bool {
	i := source.ImportOf(spec)
	if i.Name == "." && (i.Path == "os" || i.Path == "reflect") { // their closed names would not show
		return false
	}
	more := []string{Testify + "/assert", Testify + "/require", l.ImportPath()}
	return MayImport(l, i.Path) || slices.Contains(forTests, i.Path) || slices.Contains(more, i.Path)
}
