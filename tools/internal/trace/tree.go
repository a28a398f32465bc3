package trace

import (
	"fmt"
	"slices"

	"eightqueens/tools/internal/recorder"
)

// fold makes the tree. It holds the calls of recursive functions, those that kata made
// or was handed, the goroutines, and whatever leads to these. The rest are helpers.
func (t *Trace) fold() {
	for _, c := range t.calls {
		for caller, n := c.Caller, 0; caller != nil && !c.recursive && n < 100; caller, n = caller.Caller, n+1 {
			c.recursive = caller.function == c.function // by way of other functions
		}
	}
	var roots []*Call
	for _, c := range slices.Backward(t.calls) {
		if c.Row != nil || c.recursive || c.given || c.spawned || c.Caller == nil {
			if c.Row = c; c.Caller != nil {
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
			c.Parent, c.Depth, c.Caller.children = c.Caller, c.Caller.Depth+1, append(c.Caller.children, c)
		}
	}
	t.grow(roots)
}

func (t *Trace) grow(calls []*Call) {
	for i, c := range calls {
		if c.Last, t.Tree = i == len(calls)-1, append(t.Tree, c); !c.given {
			t.Levels = append(t.Levels, make([]int, max(c.Depth+1-len(t.Levels), 0))...)
			t.Levels[c.Depth]++
		}
		t.grow(c.children)
	}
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

// markRepeats finds the calls that could have been looked up: their arguments are the
// same, and so are the choices made so far. An argument that only gathers results, or
// is the memo itself, does not count.
func (t *Trace) markRepeats(choices map[string]bool) {
	gathers := map[string]bool{}
	for _, c := range t.Tree {
		for _, v := range c.exit {
			gathers[v.Name] = gathers[v.Name] || c.recursive && find(c.entry, v.Name) != v.Value && !choices[v.Name]
		}
	}
	first := map[string]*Call{}
	for _, c := range t.Tree {
		key, known := fmt.Append(nil, c.id), c.recursive && c.entry != nil
		for _, v := range c.entry {
			if !gathers[v.Name] {
				key, known = fmt.Appendf(key, " %p", v.Value), known && v.Value.text != recorder.Omitted
			}
		}
		if !known {
			continue
		}
		if c.Again = first[string(key)]; c.Again == nil {
			first[string(key)] = c
		}
	}
}
