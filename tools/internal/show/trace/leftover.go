package trace

import (
	"fmt"
	"maps"
	"slices"

	"eightqueens/tools/internal/run/recorder"
	"eightqueens/tools/internal/show/search"
)

// choices returns the variables that hold a search's choices. A call changes such a one
// before it goes deeper, and the search reads it. Results, counters and memos are written
// at other times, or never read, or are known by their usage.
func (t *Trace) choices() map[string]bool {
	consulted, choices := t.consulted(), map[string]bool{}
	for _, c := range t.Tree {
		if !c.recursive {
			continue
		}
		held := c.entry // as it was when c last had a say
		for _, child := range c.deeper() {
			for _, v := range held {
				name, then := search.LastName(v.Name), find(child.entry, v.Name)
				if then != nil && then != v.Value && consulted[name] && !t.usage.IsResult(name) {
					choices[v.Name] = true
				}
			}
			if len(child.exit) >= len(held) { // a helper that recurses may see less
				held = child.exit
			}
		}
	}
	return choices
}

// consulted returns the names of the variables and fields that can steer the search.
func (t *Trace) consulted() map[string]bool {
	consulted, searching, counted := map[string]bool{}, map[*Call]bool{}, map[*function]bool{}
	for _, c := range t.calls {
		searching[c] = c.recursive || searching[c.Caller]
		if searching[c] && !counted[c.function] {
			counted[c.function] = true
			maps.Copy(consulted, c.consults)
		}
	}
	return consulted
}

// markLeftovers finds the choices that calls did not put back. A leftover that is
// overwritten before it is read does no harm, so matters has to say that it would make
// a difference to put it back. That proves nothing of the outermost call, so in code
// that fails, a list or a sum that it leaves changed is marked anyway.
func (t *Trace) markLeftovers(choices map[string]bool, fails bool, matters func([]recorder.Restore) (bool, error)) error {
	kept := t.successes()
	for _, name := range slices.Sorted(maps.Keys(choices)) {
		var changers []*Call
		var restore []recorder.Restore
		for _, c := range t.Tree {
			i := slices.IndexFunc(c.exit, func(v Variable) bool { return v.Name == name })
			if was := find(c.entry, name); i >= 0 && c.recursive && !kept[c] && was != c.exit[i].Value && c.alters(c.exit[i]) && isKept(was) && isKept(c.exit[i].Value) {
				changers = append(changers, c)
				restore = append(restore, recorder.Restore{Call: c.number, Variable: c.exit[i].root, Field: c.exit[i].field})
			}
		}
		if changers == nil {
			continue
		}
		if harmful, err := matters(restore); err != nil {
			return err
		} else if !harmful && (!fails || len(changers) > 1 || !changers[0].leavesWhole(name)) {
			continue
		}
		for _, c := range changers {
			c.Faulty = fails
			for _, left := range compare(nil, name, find(c.entry, name), find(c.exit, name)) {
				c.Left = append(c.Left, fmt.Sprintf("%s was %s on entry and is %s on return", left.path, brief(left.old), brief(left.now)))
			}
		}
	}
	return nil
}

// leavesWhole reports whether c leaves a variable changed, and not just some elements of it.
func (c *Call) leavesWhole(name string) bool {
	return slices.ContainsFunc(compare(nil, name, find(c.entry, name), find(c.exit, name)), func(left change) bool { return left.path == name })
}

func isKept(v *Value) bool { return v != nil && v.text != recorder.Omitted }

// successes returns the calls that end a search because it has what it wants. They
// leave their choices as the answer.
func (t *Trace) successes() map[*Call]bool {
	final, success := map[*Call]bool{}, map[*Call]bool{}
	nested, failing := map[*Call]bool{}, map[*function]bool{}
	for _, c := range t.Tree {
		if !c.recursive {
			continue
		}
		final[c] = final[c] || !nested[c]
		deeper := c.deeper()
		for i, child := range deeper {
			nested[child] = true
			final[child] = final[c] && i == len(deeper)-1
		}
		failing[c.function] = failing[c.function] || c.results != nil && empty(c.results[0])
	}
	for c := range final {
		success[c] = final[c] && c.succeeds(failing[c.function])
	}
	return success
}

// succeeds reports whether c returns true, raises a flag, or has an answer where
// others have none.
func (c *Call) succeeds(othersFail bool) bool {
	raised := func(v Variable) bool { return v.Value.text == "true" && find(c.entry, v.Name) != v.Value }
	if n := len(c.results); n > 0 && (c.results[n-1].text == "true" || othersFail && !empty(c.results[0])) {
		return true
	}
	return slices.ContainsFunc(c.exit, raised)
}

func empty(v *Value) bool { return v.mark != 0 && v.length == 0 || v.text == "nil" }
