package steady

import (
	"os"
	"reflect"
	"sync"
	"testing"
	"testing/synctest"
)

// Version is the program's argument, which switches on one of the bugs combined into it.
// It is known before any variable of the solution or the tests is made.
var Version = append(os.Args, "")[1]

var bubbled, inExample bool

// A Test is a test, a fuzz test or an example.
type Test struct {
	Name string
	Func any
}

// An M is one run of some tests. It stands in for testing.M.
type M struct {
	Tests   []Test
	Main    func(*M) // the learner's TestMain, if there is one
	Loud    *os.File // prints to this are never muted
	Example func()   // called before an example, whose output must stand alone
	Done    func()   // called if the tests come to their end, whether or not they pass

	stdout *os.File
}

// Start runs the tests and exits as go test would. They run in a bubble of package
// synctest, so time passes only while every goroutine waits.
func (m *M) Start() {
	m.stdout = os.Stdout
	os.Stdout = m.Loud
	go func() {
		for job := range outside {
			go job()
		}
	}()
	inBubble := func(*testing.T) {
		bubbled = true
		if m.Main != nil {
			m.Main(m)
		} else {
			m.Run()
		}
		os.Exit(1) // TestMain did not call Run
	}
	outer := testing.InternalTest{Name: "kata", F: func(t *testing.T) { synctest.Test(t, inBubble) }}
	testing.Main(matchAll, []testing.InternalTest{outer}, nil, nil)
}

// Run runs the tests, and never returns.
func (m *M) Run() (code int) {
	var tests []testing.InternalTest
	for _, test := range m.Tests {
		tests = append(tests, testing.InternalTest{Name: test.Name, F: func(t *testing.T) { m.call(t, test.Func) }})
	}
	if !testing.RunTests(matchAll, tests) {
		code = 1
	}
	m.Done()
	os.Exit(code)
	return code
}

func matchAll(_, _ string) (bool, error) { return true, nil }

func (m *M) call(t *testing.T, test any) {
	os.Stdout = m.stdout
	switch test := test.(type) {
	case func(*testing.T):
		test(t)
	case func(*F):
		test(&F{T: t})
	case func():
		os.Stdout = m.Loud
		inExample = true
		m.Example()
		test()
	default:
		t.Fatal("go test would not run a function of this type")
	}
}

// An F stands in for testing.F. Like go test without -fuzz, it tries only the seeds.
type F struct {
	*testing.T
	seeds [][]any
}

// Add adds a seed.
func (f *F) Add(args ...any) { f.seeds = append(f.seeds, args) }

// Fuzz calls target with each seed.
func (f *F) Fuzz(target any) {
	for _, seed := range f.seeds {
		f.Run("seed", func(t *testing.T) {
			args := []reflect.Value{reflect.ValueOf(t)}
			for _, arg := range seed {
				args = append(args, reflect.ValueOf(arg))
			}
			reflect.ValueOf(target).Call(args)
		})
	}
}

// outside takes jobs out of the bubble.
var outside = make(chan func())

// Bubble stands in for synctest.Test, which cannot be called from within a bubble.
func Bubble(t *testing.T, f func(*testing.T)) {
	var busy sync.Mutex // a channel that is made in a bubble cannot leave it
	returned := false
	busy.Lock()
	outside <- func() {
		defer busy.Unlock()
		synctest.Test(t, f)
		returned = true
	}
	busy.Lock()
	defer busy.Unlock()
	if !returned {
		t.FailNow()
	}
}
