package main

import (
	"bytes"
	"cmp"
	"fmt"
	"go/ast"
	"go/types"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"eightqueens/tools/internal/course"
)

var (
	lessonID = regexp.MustCompile(`^\d\d-[a-z]+$`)
	fenced   = regexp.MustCompile("(?s)```.*?```")
	word     = regexp.MustCompile(`\S*\w\S*`)
)

// check returns all that is missing from the kit's lessons, each with its remedy.
func check(kit fs.FS) (problems []error) {
	ids := map[string]bool{}
	for _, pattern := range []string{"lessons/[0-9]*/*", "reference/*/*"} {
		paths, _ := fs.Glob(kit, pattern)
		for _, p := range paths {
			ids[path.Base(path.Dir(p))] = true
		}
	}
	delete(ids, "internal")
	delete(ids, "practice")
	delete(ids, "further")
	for i, id := range slices.Sorted(maps.Keys(ids)) {
		if !lessonID.MatchString(id) || course.Bare(id).Number() != i+1 {
			problems = append(problems, fmt.Errorf("%s: name the lesson's folders like %02d-name, in lower-case letters", id, i+1))
		}
		if lessonID.MatchString(id) {
			problems = append(problems, checkLesson(kit, course.Bare(id))...)
		}
	}
	for _, l := range course.Lessons() {
		problems = append(problems, checkTypes(l, l.API())...)
	}
	problems = append(problems, checkPractice(kit)...)
	files := generated(kit)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if now, _ := fs.ReadFile(kit, name); !bytes.Equal(now, files[name]) {
			problems = append(problems, fmt.Errorf("%s is out of date: run make generate", name))
		}
	}
	return problems
}

const lessonPage = "write 400 to 900 words, with a # title, the command kata check, an answer folded in <details>, and a section ## Your task"

func isLessonPage(text string) bool {
	lacks := func(part string) bool { return !strings.Contains(text, part) }
	words := wordCount(text)
	return words >= 400 && words <= 900 && !slices.ContainsFunc([]string{"# ", "kata check", "<details>", "\n## Your task\n"}, lacks)
}

func wordCount(page string) int {
	return len(word.FindAllString(fenced.ReplaceAllString(page, ""), -1))
}

// What can pass between the hidden tests and the learner's process.
const plain = `(\[\d*\])*(int|int64|uint|uint64|float64|bool|string)`

var (
	parameter = regexp.MustCompile(`^(` + plain + `|func\((\w+ )?` + plain + `\)( bool)?|io\.Writer|\*rand\.Rand|\*[A-Z]\w*)$`)
	result    = regexp.MustCompile(`^(` + plain + `|iter\.Seq\[` + plain + `\]|\*[A-Z]\w*)$`)
)

func checkTypes(l *course.Exercise, api course.API) (problems []error) {
	for _, f := range api.Funcs {
		require := func(fields *ast.FieldList, supported *regexp.Regexp) {
			for _, field := range cmp.Or(fields, &ast.FieldList{}).List {
				if typ := types.ExprString(field.Type); !supported.MatchString(typ) {
					problems = append(problems, fmt.Errorf("%s: the tests cannot carry the %s of %s; CONTRIBUTING.md lists the types", l, typ, f.Name))
				}
			}
		}
		require(f.Decl.Type.Params, parameter)
		require(f.Decl.Type.Results, result)
	}
	return problems
}

func checkLesson(kit fs.FS, l *course.Exercise) (problems []error) {
	var known []string
	need := func(name, remedy string, good func(text string) bool) {
		known = append(known, name)
		if data, err := fs.ReadFile(kit, name); err != nil {
			problems = append(problems, fmt.Errorf("%s is missing: %s", name, remedy))
		} else if !good(string(data)) {
			problems = append(problems, fmt.Errorf("%s falls short: %s", name, remedy))
		}
	}
	has := func(parts ...string) func(string) bool {
		return func(text string) bool {
			return !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(text, part) })
		}
	}
	page, solution := l.Dir()+"/", "reference/"+l.ID+"/"
	need(solution+l.File(), "write the solution, in package "+l.Package(), has("\npackage "+l.Package()+"\n"))
	need(solution+"walkthrough.md", "say why the solution is as it is, under a # title", has("# "))
	need(solution+"hidden/hidden.go", "write the hidden tests, as var Suite in package hidden", has("\npackage hidden\n", "\nvar Suite "))
	need(page+l.TestFile(), "write the visible tests, in package "+l.Package()+"_test", has("package "+l.Package()+"_test\n", "\nfunc Test"))
	need(page+"hints.md", "write three hints, each under a ## heading", func(text string) bool {
		general, _, _ := strings.Cut(strings.ReplaceAll(text, "\r\n", "\n"), "\n# When a check fails\n")
		return strings.Count(general, "\n## ") == 3
	})
	need(page+"README.md", lessonPage, isLessonPage)

	for _, kind := range []string{"right", "wrong"} {
		dir := "testdata/corpus/" + l.ID
		if found, _ := fs.Glob(kit, dir+"/"+kind+"-*.txtar"); len(found) < 2 {
			problems = append(problems, fmt.Errorf("%s needs at least two %s solutions, as %[2]s-NAME.txtar", dir, kind))
		}
	}
	present, _ := fs.Glob(kit, page+"*")
	for _, name := range present {
		if name != page+l.File() && !slices.Contains(known, name) {
			problems = append(problems, fmt.Errorf("%s is not part of a lesson: remove it", name))
		}
	}
	return problems
}
