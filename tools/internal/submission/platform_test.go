package submission_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func tagged(constraint, source string) string { return "//go:build " + constraint + "\n\n" + source }

// names lists the files that are chosen for the first lesson.
func names(t *testing.T, sent files) string {
	t.Helper()
	return strings.ReplaceAll(strings.Join(slices.Sorted(maps.Keys(chosen(read(t, sent.Dir(t))))), " "), "01-safety/", "")
}

func TestConstraintsAreReadForOnePlatform(t *testing.T) {
	for constraint, holds := range map[string]bool{
		"linux": true, "unix": true, "amd64": true, "amd64.v1": true, "gc": true, "go1.1": true, "go1.26": true, "linux && !cgo": true,
		"windows": false, "darwin": false, "arm64": false, "amd64.v3": false, "gccgo": false, "go1.27": false, "cgo": false, "debug": false,
	} {
		sent := files{"safety.go": safety, "yes.go": tagged(constraint, helper), "no.go": tagged("!("+constraint+")", helper+"// no\n")}
		assert.Equal(t, map[bool]string{true: "safety.go yes.go", false: "no.go safety.go"}[holds], names(t, sent), constraint)
	}
}

func TestAnExcludedFileCountsOnlyIfItIsNeeded(t *testing.T) {
	const (
		pkg    = "package safety\n"
		caller = pkg + "var table []int\nfunc Safe() { abs() }\n"
		method = pkg + "func (b *board[T]) trace() {}\n"
		setUp  = pkg + "func init() { table = nil }\n"
	)
	for name, c := range map[string]struct {
		sent files
		want string
	}{
		"a file for each system": {files{"a.go": caller, "b_linux.go": helper, "b_windows.go": helper + "//"}, "a.go b-linux.go"},
		"as Canvas renames them": {files{"a.go": caller, "b_linux-1.go": helper, "b_windows-1.go": helper + "//"}, "a.go b_linux-1.go"},
		"the old syntax":         {files{"a.go": caller, "b.go": helper, "c.go": "// +build debug\n\n" + helper}, "a.go b.go"},
		"a method twice":         {files{"a.go": safety + "var _ = b.trace", "b.go": method, "c.go": tagged("debug", method)}, "a.go b.go"},
		"what no one calls":      {files{"a.go": safety, "b.go": tagged("debug", helper)}, "a.go"},
		"a switch for debugging": {files{"a.go": caller, "b.go": tagged("debug", setUp)}, "a.go"},
		"the only file":          {files{"a.go": tagged("windows", helper)}, "a.go"},
		"the solution":           {files{"a_windows.go": safety, "b.go": helper}, "a-windows.go b.go"},
		"half of the solution":   {files{"a.go": safety, "b.go": tagged("mine", pkg+"func Attacks() {}")}, "a.go b.go"},
		"a helper":               {files{"a.go": caller, "b_arm64.go": helper}, "a.go b-arm64.go"},
		"a helper's helper":      {files{"a_windows.go": caller, "b_windows.go": helper}, "a-windows.go b-windows.go"},
		"a method":               {files{"a.go": safety + "var _ = b.trace", "b.go": tagged("windows", method)}, "a.go b.go"},
		"a table that is filled": {files{"a.go": caller, "b_windows.go": setUp}, "a.go b-windows.go"},
		"two for another system": {files{"a_windows.go": safety, "b_windows.go": other}, "01-safety"},
		"two folders":            {files{"a/a.go": safety, "b/a_windows.go": other}, "01-safety"},
	} {
		assert.Equal(t, c.want, names(t, c.sent), name)
	}
}
