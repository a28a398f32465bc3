package build

import (
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/internal/source"
)

// A Refusal says why a lesson's source cannot run.
type Refusal struct {
	Mistake string // "compile" or "import"
	Message string
	At      source.Position // of the first error
	Reason  string          // that error alone
	Package string          // the path of the one that it is about
	Output  string          // all that the compiler said

	unparsed bool
}

const (
	doesNotCompile = "Your code does not compile:\n\n"
	indent         = "    "
)

var (
	compileError = lazy.Regexp(`(?m)^(?:\.[/\\])?([^\t\n]*?):(\d+)(?::\d+)?: (.*)(?:\n\t.*)*`)
	// Imports are screened before they are compiled, so one that fails is kata's fault.
	notTheSource = lazy.Regexp(`(?m)^[^\s:]+:\d+(:\d+)?: (could not import|internal compiler error)`)
	// undefined: strings.CutLast, or x.Divide undefined (type *big.Int has no ...
	absentName = lazy.Regexp(`(?:undefined: |undefined \(type \*?"?|unknown field \w+ in struct literal of type "?)([\w/]+)"?\.`)
)

// explain turns the compiler's output into a refusal, or nil if the output is
// not about the source. Needs are those of [exports].
func explain(needs []string, output string) *Refusal {
	if notTheSource().MatchString(output) {
		return nil
	}
	var own, signatures []string
	var at source.Position
	var reason string
	for _, match := range compileError().FindAllStringSubmatch(output, -1) {
		line, _ := strconv.Atoi(match[2])
		if match[1] != exportsFile {
			if own == nil {
				at = source.Position{File: match[1], Line: line}
				reason = match[3]
			}
			text := strings.TrimLeft(match[0], `./\`)
			own = append(own, indent+strings.ReplaceAll(text, "\n\t", "\n"+indent+indent))
		} else if i := line - 2; i >= 0 && i < len(needs) {
			signatures = append(signatures, indent+needs[i])
		}
	}
	if shown := 4; len(own) > shown {
		own = append(own[:shown], indent+"...and more")
	}
	switch {
	case len(own) > 0:
		return &Refusal{Mistake: "compile", Message: doesNotCompile + strings.Join(own, "\n") + whyAbsent(output), At: at, Reason: reason, Output: output}
	case len(signatures) > 0:
		return &Refusal{Mistake: "compile", Message: "The tests need this, and it is missing or has another signature:\n\n" +
			strings.Join(slices.Compact(signatures), "\n")}
	}
	return nil
}

// whyAbsent explains a name that an import lacks here, and may have on the
// learner's own machine.
func whyAbsent(output string) string {
	for _, match := range absentName().FindAllStringSubmatch(output, -1) {
		for _, l := range course.Lessons() {
			if match[1] == l.Package() {
				return "\n\nkata puts the reference behind an import of " + l.ID + ", so only what that lesson asks for is there. Copy a helper of your own into this lesson."
			}
		}
		if slices.ContainsFunc(Allowed, func(pkg string) bool { return match[1] == pkg || match[1] == path.Base(pkg) }) {
			return "\n\nkata holds your code to Go " + source.Language + ", the version in go.mod, so that it gets the same mark on every machine. " +
				"Check the spelling. If a later Go added this name, do without it."
		}
	}
	return ""
}

// absent returns what the compiler would say of files, which compile with a
// later Go, if it had the library of the version in go.mod.
func absent(e *course.Exercise, files []source.File) (output string) {
	p, err := e.Check(files)
	if err != nil {
		return err.Error()
	}
	for _, fault := range p.Errors {
		if strings.Contains(fault.Msg, "undefined") || strings.Contains(fault.Msg, "unknown field") {
			output += fmt.Sprintln(fault)
		}
	}
	return output
}
