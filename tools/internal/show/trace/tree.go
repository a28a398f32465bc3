package trace

import "slices"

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
