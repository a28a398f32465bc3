package main

import (
	"encoding/json"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/words"
)

// TestProblems runs the scenarios in testdata/script/problem.
func TestProblems(t *testing.T) {
	t.Parallel()
	p := params(t)
	p.Dir = root + "/testdata/script/problem"
	testscript.Run(t, p)
}

// TestPractice validates the reference and stub of each problem that kata carries, and so part 4 too.
func TestPractice(t *testing.T) { onEachProblem(t, "practice.txtar") }

func TestSweepEveryProblemIsSound(t *testing.T) {
	if testing.Short() {
		t.Skip("make sweep runs this")
	}
	onEachProblem(t, "vet.txtar")
}

func onEachProblem(t *testing.T, script string) {
	t.Parallel()
	for _, l := range course.BuiltIn().Problems() {
		t.Run(l.ID, func(t *testing.T) {
			t.Parallel()
			p := params(t, "LESSON="+l.ID, "HOME_DIR="+l.Home(), "DIR="+l.Dir())
			p.Files = []string{root + "/testdata/" + script}
			testscript.Run(t, p)
		})
	}
}

func init() {
	// replace FILE OLD NEW...
	commands["replace"] = func(ts *testscript.TestScript, _ bool, args []string) {
		write(ts, args[0], replaced(ts, args[0], args[1:]))
	}
	// tries OLD NEW...: grade the solution of the problem zoo with these changes, as try/zoo.go.
	commands["tries"] = func(ts *testscript.TestScript, _ bool, args []string) {
		write(ts, "try/zoo.go", replaced(ts, "zoo/zoo.go", args))
		_ = ts.Exec("kata", "grade", "try", "--problems", "zoo", "--lessons", "zoo", "--mend=false", "--format", "json")
		_, err := ts.Stdout().Write([]byte(strings.ReplaceAll(ts.ReadFile("stdout"), `\"`, `"`)))
		ts.Check(err)
	}
	// grades PROBLEM FILE [OLD NEW...]: grade a file of exam/PROBLEM, with these changes.
	commands["grades"] = func(ts *testscript.TestScript, _ bool, args []string) {
		name := args[0]
		write(ts, "work/"+name+"/"+name+".go", replaced(ts, "exam/"+name+"/"+args[1], args[2:]))
		commands["exits"](ts, false, []string{"1", "kata", "grade", "work/" + name, "--problems", "exam", "--lessons", name, "--mend=false", "--format", "json"})
		_, err := ts.Stdout().Write([]byte(strings.ReplaceAll(ts.ReadFile("stdout"), `\u0026`, "&")))
		ts.Check(err)
	}
	// profiles LESSON FILE [CALL]: require that the page of a lesson of part 4 has the number of
	// calls that this solution makes. Without a call, it takes the one that the page shows.
	commands["profiles"] = func(ts *testscript.TestScript, _ bool, args []string) {
		l := course.BuiltIn().Get(args[0])
		call := regexp.MustCompile(`--call '(.*)'`).FindStringSubmatch(l.Text())[1]
		if len(args) > 2 {
			call = args[2]
		}
		write(ts, l.Dir()+"/"+l.File(), []byte(ts.ReadFile(ts.Getenv("KIT")+"/"+l.Home()+"/"+args[1])))
		ts.Check(ts.Exec("kata", "profile", l.ID, "--call", call, "--format", "json"))
		var profile struct{ Calls int }
		ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &profile))
		if calls := words.Number(profile.Calls); !regexp.MustCompile(`\s` + calls + `\b`).MatchString(l.Text()) {
			ts.Fatalf("the page should say %s calls", calls)
		}
	}
	// vets FILE OLD NEW: require a fault in the problem half with this change, and undo it.
	commands["vets"] = func(ts *testscript.TestScript, _ bool, args []string) {
		path := "half/" + args[0]
		defer write(ts, path, []byte(ts.ReadFile(path)))
		write(ts, path, replaced(ts, path, args[1:]))
		commands["exits"](ts, false, []string{"1", "kata", "vet", "--mutants=false", "half"})
	}
	// visible FILE: require that the call that returned in stdout has its arguments in this visible test.
	commands["visible"] = func(ts *testscript.TestScript, _ bool, args []string) {
		call := regexp.MustCompile(`\w+\((.*)\) returned`).FindStringSubmatch(ts.ReadFile("stdout"))
		if call == nil || !strings.Contains(ts.ReadFile(args[0]), call[1]+",") {
			ts.Fatalf("%s does not have the call %q", args[0], call)
		}
	}
	// lacks DIR PATTERN: require that no file in DIR has a match, in its name or its text.
	commands["lacks"] = func(ts *testscript.TestScript, _ bool, args []string) {
		pattern := regexp.MustCompile(args[1])
		ts.Check(fs.WalkDir(os.DirFS(ts.MkAbs(args[0])), ".", func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && pattern.MatchString(path+ts.ReadFile(args[0]+"/"+path)) {
				ts.Fatalf("%s has a match", path)
			}
			return err
		}))
	}
}

func replaced(ts *testscript.TestScript, path string, pairs []string) []byte {
	text := ts.ReadFile(path)
	for i := 0; i < len(pairs); i += 2 {
		if !strings.Contains(text, pairs[i]) {
			ts.Fatalf("%s does not hold %q", path, pairs[i])
		}
		text = strings.Replace(text, pairs[i], pairs[i+1], 1)
	}
	return []byte(text)
}
