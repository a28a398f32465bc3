package judge

import (
	"errors"

	"eightqueens/tools/remote"
	"eightqueens/tools/wire"
)

// Blame runs assertions that can fail for just one reason, and gives a failure
// the rule's mistake and advice. A call that does not return keeps its own.
func (t *T) Blame(rule Rule, assertions func()) {
	defer func() {
		if f := t.failure; f != nil && f.mistake == "" && !f.certain {
			f.mistake, f.advice, f.certain = rule.Mistake, rule.Advice, true
		}
	}()
	assertions()
}

// Aside makes calls that gather evidence, and reports whether they all returned.
// A failure that follows is still shown after the call before them. A sieve wants
// no evidence, and makes none of them.
func (t *T) Aside(calls func()) bool {
	if t.run.trial != nil {
		return false
	}
	last := t.last
	defer func() { t.last = last }()
	return t.Returns(calls)
}

// Retrace repeats the latest call, and returns all of its steps. It returns nil
// if there are more than limit, or if the call does not give the same answer.
func (t *T) Retrace(limit int) []wire.Event {
	last := t.last
	if t.run.trial != nil || !last.standalone || last.reply.Steps > limit {
		return nil
	}
	defer func() { t.last = last }()
	t.last = call{request: last.request}
	t.last.request.Trace = limit
	err := t.send(noCallbacks)
	if _, fault := errors.AsType[*remote.Fault](err); fault {
		t.hangUp()
		return nil
	}
	if t.must(err); t.last.answer != last.answer {
		return nil
	}
	return t.last.reply.Trace
}

// Forget gives the next call fresh package variables, so that code which
// remembers its answers has to find them again.
func (t *T) Forget() {
	if t.run.program.Stateful {
		t.hangUp()
	}
}
