package judge

import "eightqueens/tools/instrument"

// A Race is two goroutines about to write the same thing, with nothing to decide
// which goes first.
type Race struct {
	Site    instrument.Site // one of the writes
	Certain bool            // neither statement can wait for the other before it writes
}

// Race makes a call with each goroutine held before its updates, and returns the
// race that this shows, if there is one. What the call answers does not count.
func (t *T) Race(call func()) (race Race, found bool) {
	t.racing = true
	defer func() { t.racing = false }()
	if !t.Returns(call) || len(t.last.reply.Race) != 2 {
		return Race{}, false
	}
	first, _ := t.Program().Site(t.last.reply.Race[0])
	second, _ := t.Program().Site(t.last.reply.Race[1])
	return Race{first, !first.Waits && !second.Waits}, true
}
