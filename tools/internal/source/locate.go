package source

import (
	"path/filepath"
	"slices"

	"eightqueens/tools/internal/lazy"
)

var position = lazy.Regexp(`(?m)(?:^|[\s(])([^\s():]+\.go):\d`)

// Locate returns text with dir before each position in one of the named files, so that a
// terminal or an editor can open it.
func Locate(text, dir string, names []string) string {
	for _, match := range slices.Backward(position().FindAllStringSubmatchIndex(text, -1)) {
		if name := text[match[2]:match[3]]; slices.Contains(names, name) {
			text = text[:match[2]] + filepath.Join(dir, name) + text[match[3]:]
		}
	}
	return text
}
