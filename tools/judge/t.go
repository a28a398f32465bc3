package judge

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"

	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/run/instrument"
	"eightqueens/tools/internal/run/remote"
	"eightqueens/tools/internal/run/wire"
	"eightqueens/tools/internal/source"
)

// A T is a hidden test's testing.T: pass it to testify's require.
//
// A failure is shown after the latest call, so word an assertion's message to
// follow it: "returned 3, want 2".
type T struct {
	Rand *rand.Rand // seeded from the grading seed and the check's name

	// Settings for the calls that follow.
	Budget   int  // allow at least this many steps
	Room     int  // allow so many bytes of answers beyond the usual
	Gate     int  // hold goroutines at this site, and count them in Last().Crowd
	Scribble bool // overwrite each board that is handed over, as its owner may
	Showcase bool // they are worth watching: the replay of right code shows the longest

	run       *run
	isolated  bool // each call starts from fresh package variables
	racing    bool
	digesting bool // each call gets a Digest
	process   *remote.Process
	handles   map[any]handle
	last      call
	inspected bool // the test has looked at more than the latest call's answer
	counted   bool // namely at its steps
	steps     int
	toTrace   int
	trace     []wire.Event

	lenient bool     // the input may be changed
	excused []string // functions at whose first call the test ends, and passes
	at      source.Position
	failure *Failure
	remark  string
	prints  string
}

func newT(r *run, name string, isolated bool) *T {
	stream := fnv.New64a()
	_, _ = stream.Write([]byte(name))
	return &T{Rand: rand.New(rand.NewPCG(r.seed, stream.Sum64())), run: r, isolated: isolated, handles: map[any]handle{}}
}

// Program returns the program under test.
func (t *T) Program() *build.Program { return t.run.program }

// Last returns what the driver saw of the latest call.
func (t *T) Last() wire.Reply {
	t.inspected = true
	return t.last.reply
}

// Steps runs calls and returns how many steps the learner's code took.
func (t *T) Steps(calls func()) int {
	before := t.steps
	calls()
	t.inspected = true
	t.counted = true
	return t.steps - before
}

// Returns reports whether every call that calls makes returns. It is for rules
// whose evidence is a crash.
func (t *T) Returns(calls func()) (returned bool) {
	defer func() {
		if p := recover(); p != nil && p != any(errStop) {
			panic(p)
		}
		t.failure = nil
		t.inspected = true
	}()
	calls()
	return true
}

// Point says which site a failure that follows is about.
func (t *T) Point(site instrument.Site) { t.at = site.Position() }

// Remark adds advice to a check that passes.
func (t *T) Remark(format string, args ...any) { t.remark = fmt.Sprintf(format, args...) }

// testify reports a failure as labelled sections, indented with tabs.
var (
	section      = lazy.Regexp(`(?m)^\t(?:Error|Messages): *\t(.*(?:\n\t +\t.*)*)`)
	continuation = lazy.Regexp(`\n\t +\t`)
)

// Errorf records the first failure. It keeps the assertion's own message if it
// has one, and otherwise testify's.
func (t *T) Errorf(format string, args ...any) {
	if !t.run.mode.explains() {
		t.failure = &Failure{}
		return
	}
	text := fmt.Sprintf(format, args...)
	if sections := section().FindAllStringSubmatch(text, -1); sections != nil {
		text = continuation().ReplaceAllString(sections[len(sections)-1][1], "\n")
	}
	if t.failure == nil {
		t.failure = &Failure{Call: t.last.String(), What: text}
	}
}

// FailNow ends the test.
func (t *T) FailNow() {
	if t.failure == nil {
		t.Errorf("failed.")
	}
	panic(errStop)
}

// Refuse ends the test for a reason that is plain, so that no rule looks for another.
func (t *T) Refuse(what, advice string) { t.fail(Failure{What: what, Advice: advice, certain: true}) }

func (t *T) fail(f Failure) {
	t.failure = &f
	t.FailNow()
}

// must ends the whole run if the kit itself has failed.
func (t *T) must(err error) {
	if err != nil {
		t.run.err = err
		t.FailNow()
	}
}

// endProcess ends the process, if there is one.
func (t *T) endProcess() {
	if t.process != nil {
		t.run.mode.release(t)
	}
	if t.process != nil {
		t.prints = t.process.Close()
		t.process = nil
	}
	clear(t.handles)
}
