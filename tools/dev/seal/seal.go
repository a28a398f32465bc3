// Package seal tells the lessons as shipped from the lessons as a learner has
// left them. The kit's own tests must pass whatever was done to lessons/, and
// generating stubs must never overwrite a learner's work.
package seal

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"slices"
)

// File lists a checksum for each shipped file under lessons/.
const File = "testdata/lessons.sum"

// Line returns the entry for the file at path.
func Line(path string, data []byte) []byte {
	return fmt.Appendf(nil, "%x  %s\n", sha256.Sum256(data), path)
}

// Written returns the paths of the files that a lesson's author writes: all but the stub.
func Written(dir, testFile string) []string {
	return []string{dir + "/README.md", dir + "/hints.md", dir + "/" + testFile}
}

// Intact reports whether every path in the kit is as it was shipped.
func Intact(kit fs.FS, paths ...string) bool {
	sums, _ := fs.ReadFile(kit, File)
	return !slices.ContainsFunc(paths, func(path string) bool {
		data, err := fs.ReadFile(kit, path)
		return err != nil || !bytes.Contains(sums, Line(path, data))
	})
}
