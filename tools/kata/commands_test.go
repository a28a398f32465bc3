package main

import (
	"archive/zip"
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"

	"github.com/rogpeppe/go-internal/testscript"

	"eightqueens/tools/dev/seal"
	"eightqueens/tools/internal/cache"
	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/internal/mark/report"
	"eightqueens/tools/judge"
)

// commands are what scripts can say, beside testscript's own.
var commands = map[string]func(ts *testscript.TestScript, neg bool, args []string){
	// stub LESSONS: put these lessons, unsolved, into the workspace here.
	"stub": func(ts *testscript.TestScript, _ bool, args []string) { layOut(ts, args[0], (*course.Exercise).Stub) },
	// solved LESSONS: the same, with the references filled in.
	"solved": func(ts *testscript.TestScript, _ bool, args []string) {
		layOut(ts, args[0], (*course.Exercise).Reference)
	},
	// append FILE LINE
	"append": func(ts *testscript.TestScript, _ bool, args []string) {
		write(ts, args[0], []byte(ts.ReadFile(args[0])+args[1]+"\n"))
	},
	// exits CODE PROGRAM ARGS...: exec, and require this exit code.
	"exits": func(ts *testscript.TestScript, _ bool, args []string) {
		code, err := 0, ts.Exec(args[1], args[2:]...)
		if exit, ok := errors.AsType[*exec.ExitError](err); ok {
			code, err = exit.ExitCode(), nil
		}
		if ts.Check(err); strconv.Itoa(code) != args[0] {
			ts.Fatalf("exit code %d, want %s", code, args[0])
		}
	},
	// verdict pass, or verdict fail [MISTAKE]: grade the files here as $LESSON, and
	// require that status and first mistake. What the learner reads is then in stdout.
	"verdict": verdict,
	// crlf FILE: save it as Windows does.
	"crlf": func(ts *testscript.TestScript, _ bool, args []string) {
		write(ts, args[0], []byte("\ufeff"+strings.ReplaceAll(ts.ReadFile(args[0]), "\n", "\r\n")))
	},
	// unzip FILE DIR
	"unzip": func(ts *testscript.TestScript, _ bool, args []string) {
		z, err := zip.OpenReader(ts.MkAbs(args[0]))
		ts.Check(err)
		ts.Check(cmp.Or(os.CopyFS(ts.MkAbs(args[1]), z), z.Close()))
	},
	// diff FILE: write the mend of this solution of lesson 02 to mend.diff.
	"diff": func(ts *testscript.TestScript, _ bool, args []string) {
		_ = ts.Exec("kata", "grade", args[0], "--lessons", "02", "--format", "json")
		var result grade.Result
		ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &result))
		write(ts, "mend.diff", []byte(result.Lessons[0].Mend.Diff))
	},
}

func verdict(ts *testscript.TestScript, _ bool, args []string) {
	_ = ts.Exec("kata", "grade", ".", "--lessons", ts.Getenv("LESSON"), "--format", "json", "--mend=false", "--seed", cmp.Or(os.Getenv("SEED"), "7"))
	var result grade.Result
	ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &result))
	l := result.Lessons[0]
	failure, _ := l.Failure()
	text := report.Text(result) + failure.Message // once more, with no line broken
	if l.Status == judge.Pass {
		text += report.Lesson(l)
	}
	_, err := ts.Stdout().Write([]byte(text))
	ts.Check(err)

	if got, want := strings.TrimSpace(string(l.Status)+" "+failure.Mistake), strings.Join(args, " "); got != want {
		ts.Fatalf("the verdict is %q, want %q", got, want)
	}
	if full := l.Score == l.Max; full != (l.Status == judge.Pass) {
		ts.Fatalf("the score is %g with status %s", l.Score, l.Status)
	}
}

func layOut(ts *testscript.TestScript, list string, solution func(*course.Exercise) []byte) {
	lessons, err := course.BuiltIn().Select(list)
	ts.Check(err)
	for _, l := range lessons {
		write(ts, l.Dir()+"/"+l.File(), solution(l))
		for _, given := range l.GivenFiles() {
			write(ts, l.Dir()+"/"+given.Name, given.Data)
		}
		if testsIntact(l) {
			write(ts, l.Dir()+"/"+l.TestFile(), l.Tests())
		}
	}
	for _, name := range []string{"go.mod", "go.sum"} {
		write(ts, name, []byte(ts.ReadFile(filepath.Join(ts.Getenv("KIT"), name))))
	}
}

// testsIntact reports whether the lesson's visible tests are as they were shipped.
// Those of a problem do not come from the learner's side.
func testsIntact(l *course.Exercise) bool {
	return l.IsProblem() || seal.Intact(os.DirFS(root), l.Dir()+"/"+l.TestFile())
}

func write(ts *testscript.TestScript, name string, data []byte) {
	path := ts.MkAbs(name)
	ts.Check(os.MkdirAll(filepath.Dir(path), 0o755))
	ts.Check(os.WriteFile(path, data, 0o644))
}

var sharedCaches = sync.OnceValue(func() []string {
	vars := []string{"KATA_CACHE=" + cache.Dir()}
	var goEnv map[string]string
	out, _ := exec.Command("go", "env", "-json", "GOCACHE", "GOMODCACHE", "GOPROXY", "GOFLAGS", "GOTOOLCHAIN").Output()
	_ = json.Unmarshal(out, &goEnv) // without Go, the scripts fail and say so
	for name, value := range goEnv {
		vars = append(vars, name+"="+value)
	}
	return vars
})
