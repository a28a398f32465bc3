package course

import (
	"sync"

	"eightqueens/tools/internal/source"
)

// Importer serves what a solution may import: the standard library, and the references
// that stand in for lessons. It is shared, so add only to a clone.
var Importer = sync.OnceValue(func() source.Importer {
	imports := source.NewImporter()
	for _, l := range Lessons() {
		imports.Add(l.ImportPath(), l.Solution()...)
	}
	return imports
})

// Check is [source.Importer.Check] for a solution.
func Check(files []source.File) (*source.Package, error) { return Importer().Check("work", files) }
