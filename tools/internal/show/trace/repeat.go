package trace

import (
	"fmt"
	"slices"

	"eightqueens/tools/internal/recorder"
)

// markRepeats finds the calls that are given just what an earlier one was given. What
// only gathers results does not count, and nor does a memo.
func (t *Trace) markRepeats() {
	consulted, gathers := t.consulted(), map[string]bool{}
	for _, c := range t.Tree {
		for _, v := range c.exit {
			name := lastName(v.Name)
			if c.recursive && c.alters(v) && (!consulted[name] || t.memo[name]) {
				gathers[v.Name] = true
			}
		}
	}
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
			acts[c.Caller], impure[c.function] = true, true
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
