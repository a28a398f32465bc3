package lms

import (
	"fmt"
	"slices"
	"strings"

	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/words"
)

// In a Moodle group assignment a folder is a group's. Its number is the group's id,
// which the worksheet does not have, and which may equal a stranger's. So the group's
// name is all that leads to its members.

// findGroups sees to it that no group's work is taken for a participant's.
func (c *Class) findGroups(r *Roster) {
	if column := r.groupColumn(c.Students); column >= 0 {
		c.shareOut(r, column)
	} else {
		c.doubtOwners(r)
	}
}

// MayBeGroups reports whether folders that were read with no roster may not be those of the
// participants who have their numbers.
func (r *Roster) MayBeGroups(folders []Student) bool {
	return r.Format == Moodle && (r.groupColumn(folders) >= 0 || count(folders, r.isAnothers) > count(folders, r.isOwn))
}

// groupColumn returns the column that the folders are named from, or -1 if they are
// named for participants. In a translated worksheet it stands before the grade, or
// before the marker.
func (r *Roster) groupColumn(folders []Student) int {
	column, most := -1, count(folders, r.isOwn)
	for i, header := range r.head[0] {
		if placed := r.translated && i >= max(r.grade-2, 2) && i < r.grade; !placed && !strings.EqualFold(header, "Group") {
			continue
		}
		names := map[string]bool{}
		for _, cells := range r.rows {
			names[groupKey(cells[i])] = true
		}
		if n := count(folders, func(f Student) bool { return names[groupKey(f.Name)] }); n > 0 && n >= most {
			column, most = i, n
		}
	}
	return column
}

// notInAFolder matches what Moodle takes out of a group's name to make a folder's,
// and what unpacking on Windows does.
var notInAFolder = lazy.Regexp("&?amp;|[_&<>\"`|':\\\\/*?\\s]")

func groupKey(name string) string { return notInAFolder().ReplaceAllString(name, "") }

// shareOut replaces each group's folder by the group's members, who all get its work.
func (c *Class) shareOut(r *Roster, column int) {
	members := map[string][]Student{}
	for i, m := range r.Students {
		m.Group = row{cells: r.rows[i]}.cell(column)
		members[groupKey(m.Group)] = append(members[groupKey(m.Group)], m)
	}
	folders, groups := c.Students, 0
	c.Students = nil
	for _, f := range folders {
		key := groupKey(f.Name)
		team := members[key]
		namesakes := count(folders, func(other Student) bool { return groupKey(other.Name) == key })
		switch {
		case f.Unknown != "": // it was added by hand
		case len(team) == 0 || key == "":
			f.disown("no one on the worksheet is in the group %q; enter this grade by hand", f.Name)
		case namesakes > 1 || slices.ContainsFunc(team, func(m Student) bool { return m.Group != team[0].Group }):
			f.disown("more than one group could be %q; enter this grade by hand for its members, who are listed as missing", f.Name)
		default:
			for _, m := range team {
				m.files = f.files
				m.ReplyTo = f.ReplyTo
				c.Students = append(c.Students, m)
			}
			groups++
			continue
		}
		c.Students = append(c.Students, f)
	}
	if groups > 0 {
		c.Groups = fmt.Sprintf("This is a group assignment, with work from %s. Each member has their group's mark.", words.Count(groups, "group"))
	}
}

// doubtOwners sets the folders aside if most are not named for the participant who has
// their number. They may be groups, of a worksheet that has lost its column of them.
func (c *Class) doubtOwners(r *Roster) {
	if count(c.Students, r.isAnothers) <= count(c.Students, r.isOwn) {
		return
	}
	for i, f := range c.Students {
		if m, ok := r.Find(f.ID); ok {
			c.Students[i].disown("the id %s is that of %s, but the folders are named for others and may be groups; "+
				"download the worksheet again, and keep its Group column", f.ID, m.Name)
		}
	}
}

// disown says why it is not known whose work s is, and gives it an id that is no student's.
func (s *Student) disown(format string, args ...any) {
	s.Unknown = fmt.Sprintf(format, args...)
	if isNumber(s.ID) {
		s.ID = s.Name + "_" + s.ID
	}
}

// teamName matches what Canvas makes of names like "Team Red" and "Project Group 7".
var teamName = lazy.Regexp(`^(team|group)|(team|group)[\d_]*$`)

// noteTeams warns if a Canvas download is of groups. It holds one copy of each group's
// work, named for the group, with one member's id. Nothing says who the others are.
func (c *Class) noteTeams(r *Roster) {
	i := slices.IndexFunc(c.Students, func(s Student) bool { return r.isAnothers(s) || teamName().MatchString(s.Name) })
	absent := func(m Student) bool {
		return m.aside == "" && !slices.ContainsFunc(c.Students, func(s Student) bool { return s.ID == m.ID })
	}
	if i < 0 || r != nil && !slices.ContainsFunc(r.Students, absent) {
		return
	}
	c.Teams = true
	c.Groups = fmt.Sprintf("This looks like a group assignment, as work is filed under the name %q. Canvas gives each group's work to one member. "+
		"Their team-mates are not in the download, and get no grade here, though they may have done the work. Check them in Canvas after the import.", c.Students[i].Name)
}

func count[E any](list []E, counts func(E) bool) (n int) {
	for _, e := range list {
		if counts(e) {
			n++
		}
	}
	return n
}
