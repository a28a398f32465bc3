package submission

import (
	"cmp"
	"go/build"
	"io"
	"strings"

	"eightqueens/tools/internal/lazy"
)

var (
	// sourceName matches "safety.go", "Safety.GO" and "safety.go.txt".
	sourceName = lazy.Regexp(`(?i)^(.+?)(\.go)+(\.txt)*$`)
	// backupName matches what editors, patch and merge tools leave beside a file.
	backupName = lazy.Regexp(`(?i)\.(bak|backup|orig|old|save|tmp)(\.?\d+)?$|^#.*#$`)
	// copyMarks matches what browsers, file managers and Canvas add to a name in use.
	copyMarks = lazy.Regexp(`( ?\(\d+\)|[- ]\d+|-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|( -)? copy)+$`)
	// testMark matches the end of a test's name, from its last "_test" on.
	testMark = lazy.Regexp(`(?i)_test[^_]*$`)
	// unsafeRun matches characters that do not belong in a line directive.
	unsafeRun = lazy.Regexp(`[^\pL\pN_-]+`)
)

// sourceStem returns name without its extensions, and whether it names Go source.
func sourceStem(name string) (stem string, ok bool) {
	m := sourceName().FindStringSubmatch(name)
	if m == nil {
		stem, _, _ = strings.Cut(name, ".")
		return stem, false
	}
	return m[1], true
}

// original returns stem in lower case and without the marks of a copy:
// "Safety (1)" and "safety-2" are both "safety".
func original(stem string) string {
	return copyMarks().ReplaceAllString(strings.ToLower(stem), "")
}

func isTest(stem string) bool { return strings.HasSuffix(original(stem), "_test") }

// safeStem returns the nearest stem that meets the promises of File.Name.
func safeStem(stem string) string {
	const maxRunes = 48
	runes := []rune(unsafeRun().ReplaceAllString(stem, "-"))
	stem = strings.Trim(string(runes[:min(len(runes), maxRunes)]), "_-")
	if isTest(stem) || isForOneSystem(stem) {
		stem = strings.ReplaceAll(stem, "_", "-")
	}
	return cmp.Or(stem, "solution")
}

// isForOneSystem reports whether Go reads a system or a processor into the name,
// as it does with safety_windows.go.
func isForOneSystem(stem string) bool {
	nowhere := build.Context{OpenFile: func(string) (io.ReadCloser, error) {
		return io.NopCloser(strings.NewReader("package p")), nil
	}}
	matches, err := nowhere.MatchFile("", stem+".go")
	return err != nil || !matches
}
