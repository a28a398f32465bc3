package trace

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/run/recorder"
	"eightqueens/tools/internal/show/profile"
	"eightqueens/tools/internal/show/search"
)

// makeTree makes the tree. It holds the calls of recursive functions, those that kata made
// or was handed, the goroutines, and whatever leads to these. The rest are helpers.
func (t *Trace) makeTree() {
	for _, c := range t.calls {
		for caller, n := c.Caller, 0; caller != nil && !c.recursive && n < 100; caller, n = caller.Caller, n+1 {
			c.recursive = caller.function == c.function // by way of other functions
		}
	}
	var roots []*Call
	for _, c := range slices.Backward(t.calls) {
		if c.Row != nil || c.recursive || c.given || c.spawned || c.Caller == nil {
			c.Row = c
			if c.Caller != nil {
				c.Caller.Row = c.Caller
			}
		}
	}
	for _, c := range t.calls {
		switch {
		case c.Row == nil:
			c.Row = c.Caller.Row
		case c.Caller == nil:
			roots = append(roots, c)
		default:
			c.Parent = c.Caller
			c.Depth = c.Caller.Depth + 1
			c.Caller.children = append(c.Caller.children, c)
		}
	}
	t.addCalls(roots)
}

func (t *Trace) addCalls(calls []*Call) {
	for _, c := range calls {
		t.Tree = append(t.Tree, c)
		t.addCalls(c.children)
	}
}

// countCalls fills in the levels. If the trace is not of the whole run, a profile counts them.
func (t *Trace) countCalls(ctx context.Context, tc *build.Toolchain, p *program, counted run) error {
	for _, c := range t.calls {
		c.Level = -1
		if c.Caller != nil {
			c.Level = c.Caller.Level
		}
		if c.counted {
			c.Level++
			t.Levels = append(t.Levels, make([]int, max(c.Level+1-len(t.Levels), 0))...)
			t.Levels[c.Level]++
		}
	}
	t.Exact = t.Cut == 0 && !t.Stopped && !counted.ranAway()
	if t.Cut == 0 && !counted.cutOff || !slices.ContainsFunc(t.functions, func(f *function) bool { return f.counted }) {
		return nil
	}
	measured, err := profile.Measure(ctx, tc, p.source, profile.Options{Steps: wholeBudget})
	if err == nil {
		t.Levels = measured.Levels
		t.Exact = measured.Finished
	}
	return err
}

// deeper returns the calls of the search that c makes, be it through a helper.
func (c *Call) deeper() (calls []*Call) {
	for _, child := range c.children {
		if child.recursive {
			calls = append(calls, child)
		} else {
			calls = append(calls, child.deeper()...)
		}
	}
	return calls
}

// altered returns the variables with which some recursive call returns otherwise than it began.
func (t *Trace) altered() map[string]bool {
	altered := map[string]bool{}
	for _, c := range t.Tree {
		for _, v := range c.exit {
			if c.recursive && c.alters(v) {
				altered[v.Name] = true
			}
		}
	}
	return altered
}

// markRepeats finds the calls that are given just what an earlier one was given. What
// only gathers results does not count, and nor does a memo.
func (t *Trace) markRepeats() {
	consulted := t.consulted()
	gathers := t.altered()
	maps.DeleteFunc(gathers, func(variable string, _ bool) bool {
		name := search.LastName(variable)
		return consulted[name] && !t.usage.Memos[name]
	})
	first := map[string]*Call{}
	for _, c := range t.Tree {
		key, known := c.key(gathers)
		if !known {
			continue
		}
		c.Again = first[key]
		if c.Again == nil {
			first[key] = c
		}
	}
}

// key stands for all that a call is given, but for the variables to ignore.
func (c *Call) key(ignore map[string]bool) (key string, known bool) {
	if !c.recursive || c.entry == nil {
		return "", false
	}
	hashes := []int{c.id, c.references}
	for _, v := range c.entry {
		if ignore[v.Name] {
			continue
		}
		if v.hash == recorder.Unknown {
			return "", false
		}
		hashes = append(hashes, v.hash)
	}
	return fmt.Sprint(hashes), true
}

// alters reports whether a variable, as it is when c returns, may differ from when c began.
func (c *Call) alters(v Variable) bool {
	same := func(was Variable) bool { return was.Name == v.Name && was.hash == v.hash }
	return v.hash == recorder.Unknown || !slices.ContainsFunc(c.entry, same)
}

// avoidable counts the repeats that a memo would answer. It suits a function that does
// nothing but return a result, and that works one out twice. Code that has a memo
// writes to it, and so is not among them.
func (t *Trace) avoidable() (repeats int) {
	acts, impure := map[*Call]bool{}, map[*function]bool{}
	for _, c := range slices.Backward(t.calls) {
		handsOver := c.given && c.number != 0 // a gap has no number
		if acts[c] || c.effects || handsOver || slices.ContainsFunc(c.exit, c.alters) {
			acts[c.Caller] = true
			impure[c.function] = true
		}
	}
	wasteful := map[*function]bool{}
	for _, c := range t.Tree {
		if c.Again != nil && c.deeper() != nil && !impure[c.function] {
			wasteful[c.function] = true
		}
	}
	for _, c := range t.Tree {
		if c.Again != nil && c.results != nil && wasteful[c.function] {
			repeats++
		}
	}
	return repeats
}
