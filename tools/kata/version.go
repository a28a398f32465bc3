package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/words"
)

// version is set by "make dist". Other builds have the one that Go takes from git.
var version string

// describeBuild returns what kata --version prints.
func describeBuild() string {
	stamped := ""
	if info, ok := debug.ReadBuildInfo(); ok {
		stamped = strings.Trim(info.Main.Version, "()")
	}
	return fmt.Sprintf("%s (%s, %s, %s/%s)", cmp.Or(version, stamped, "devel"),
		words.Count(countLessons(course.BuiltIn()), "lesson"), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
