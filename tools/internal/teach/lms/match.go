package lms

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"eightqueens/tools/words"
)

// match completes the students from the roster, and adds those who sent nothing.
func (c *Class) match(roster *Roster) {
	c.Notices = append(c.Notices, roster.notices...)
	sent := map[string]bool{}
	for i, s := range c.Students {
		sent[s.ID] = true
		if m, ok := roster.Find(s.ID); ok {
			m.Name = cmp.Or(m.Name, s.Name)
			m.Late = m.Late || s.Late
			m.Group = s.Group
			m.files = s.files
			m.Unknown = cmp.Or(s.Unknown, m.Unknown)
			m.ReplyTo = cmp.Or(s.ReplyTo, m.ReplyTo)
			c.Students[i] = m
		} else if s.Unknown == "" {
			c.Students[i].Unknown = fmt.Sprintf("no one on the roster has the id %s; enter this grade by hand", s.ID)
		}
	}
	aside := map[string]int{}
	for _, m := range roster.Students {
		switch {
		case sent[m.ID]:
		case m.aside != "":
			c.LeftOut = append(c.LeftOut, m.ID)
			aside[m.aside]++
		default:
			c.Students = append(c.Students, m)
		}
	}
	for _, why := range slices.Sorted(maps.Keys(aside)) {
		c.Notices = append(c.Notices, fmt.Sprintf("Left out %s of the roster: %s.", words.Count(aside[why], "row"), why))
	}
}
