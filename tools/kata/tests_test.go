package main

import (
	"regexp"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/rogpeppe/go-internal/txtar"

	"eightqueens/tools/internal/course"
)

// TestOwnTests runs the scenarios in testdata/script/tests.
func TestOwnTests(t *testing.T) {
	t.Parallel()
	if !intact() {
		t.Skip("a learner has changed a page or a visible test")
	}
	p := params(t)
	p.Dir = root + "/testdata/script/tests"
	testscript.Run(t, p)
}

func TestSweepEveryHuntCanBeWon(t *testing.T) {
	if testing.Short() {
		t.Skip("make sweep runs this")
	}
	t.Parallel()
	for _, l := range course.BuiltIn() {
		t.Run(l.ID, func(t *testing.T) {
			t.Parallel()
			p := params(t, "LESSON="+l.ID)
			p.Files = []string{root + "/testdata/hunt.txtar"}
			testscript.Run(t, p)
		})
	}
}

func init() {
	find := func(ts *testscript.TestScript, name string) *course.Exercise {
		l, err := course.BuiltIn().Find(name)
		ts.Check(err)
		return l
	}
	// winner LESSON: put the test file that wins the lesson's hunt in its folder.
	commands["winner"] = func(ts *testscript.TestScript, _ bool, args []string) {
		l := find(ts, args[0])
		file := txtar.Parse([]byte(ts.ReadFile(ts.Getenv("KIT") + "/testdata/hunts/" + l.ID + ".txtar"))).Files[0]
		write(ts, l.Dir()+"/"+file.Name, file.Data)
	}
	// page LESSON FILE: save the Go file that the lesson's page shows.
	commands["page"] = func(ts *testscript.TestScript, _ bool, args []string) {
		l := find(ts, args[0])
		write(ts, l.Dir()+"/"+args[1], []byte(regexp.MustCompile("(?s)```go\n(package .*?)```").FindStringSubmatch(l.Text())[1]))
	}
	// keeps LESSON OLD NEW: with this change to the reference, keep a test. It has to pass without the change.
	commands["keeps"] = func(ts *testscript.TestScript, _ bool, args []string) {
		l := find(ts, args[0])
		path := l.Dir() + "/" + l.File()
		write(ts, path, l.Reference())
		write(ts, path, replaced(ts, path, args[1:]))
		ts.Check(ts.Exec("kata", "keep", l.ID))
		write(ts, path, l.Reference())
		if ts.Check(ts.Exec("kata", "check", l.ID)); !regexp.MustCompile(`Your own .*pass`).MatchString(ts.ReadFile("stdout")) {
			ts.Fatalf("the kept test fails on the reference:\n%s", ts.ReadFile(l.Dir()+"/mine_test.go"))
		}
	}
}
