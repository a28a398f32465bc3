package tutor

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/lazy"
)

// Command returns a command about a lesson, such as "bin/kata hint 02".
func Command(verb string, l *course.Exercise) string { return Program() + " " + verb + " " + l.Short() }

// Command is like the function, with the flags that a loaded problem needs.
func (t Tutor) Command(verb string, l *course.Exercise) string {
	return Command(verb, l) + t.flagsFor(l)
}

func (t Tutor) flagsFor(l *course.Exercise) string {
	if !l.Private() {
		return ""
	}
	return Words(t.Flags)
}

// Words returns args for a shell, each after a space.
func Words(args []string) (text string) {
	for _, arg := range args {
		text += " " + Quote(arg)
	}
	return text
}

// Program returns what to type, in the current folder, to run this program:
// "kata" if it is on the PATH, and in a clone something like "bin/kata".
func Program() string { return ProgramIn(".") }

// ProgramIn is like Program, for someone who is in dir.
func ProgramIn(dir string) string {
	self, err := os.Executable()
	if err != nil || OnPath() {
		return "kata"
	}
	name := from(dir, self)
	if filepath.Base(name) == name {
		name = "." + string(filepath.Separator) + name
	}
	return Quote(name)
}

// OnPath reports whether the command "kata" runs this very program.
func OnPath() bool {
	self, _ := os.Executable()
	found, _ := exec.LookPath("kata")
	a, _ := os.Stat(self)
	b, _ := os.Stat(found)
	return os.SameFile(a, b) // false if any step failed
}

// Near returns the shorter way to write path: from the current folder, or in full.
func Near(path string) string { return from(".", path) }

func from(dir, path string) string {
	whole := filepath.Join(resolve(filepath.Dir(path)), filepath.Base(path))
	if near, err := filepath.Rel(resolve(dir), whole); err == nil && len(near) < len(path) {
		return near
	}
	return path
}

// resolve follows the links in dir, because ".." leads to a folder's real parent.
func resolve(dir string) string {
	dir, _ = filepath.Abs(dir)
	if resolved, err := filepath.EvalSymlinks(dir); err == nil {
		return resolved
	}
	return dir
}

// expands matches what a Unix shell still acts on between double quotes.
var expands = lazy.Regexp("[\"`$!]" + `|\\(\\|\n|$)`)

// Quote returns path as one word for a shell. It prefers double quotes, the only
// kind that the Command Prompt of Windows knows.
func Quote(path string) string {
	switch {
	case !strings.ContainsAny(path, " \t\n'\"`$&|;<>()*?[]#!"):
		return path
	case !expands().MatchString(path):
		return `"` + path + `"`
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
