package course

import (
	"slices"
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

// Check is like the function [Check], for work on e. The given code has its types, but
// is not among the files.
func (e *Exercise) Check(files []source.File) (*source.Package, error) {
	p, err := Check(slices.Concat(files, e.GivenFiles()))
	if err == nil {
		p.Files = p.Files[:len(files)]
		p.Given = e.GivenFiles()
	}
	return p, err
}
