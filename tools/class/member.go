package class

import (
	"cmp"
	"fmt"
	"slices"

	"eightqueens/tools/course"
	"eightqueens/tools/grade"
	"eightqueens/tools/lms"
)

// A member is one student of the class, from the download or from an earlier run.
type member struct {
	lms.Student
	kept    bool // their work is in the output folder, and not in the download
	resent  bool // the worksheet has later work than that
	carried bool // the download and its roster do not have them at all
}

func (m member) sent() bool { return m.kept || !m.Missing() }

// enrol lists the class: the download's students, and with Add those of the last run.
func (b Batch) enrol(out folder) (members []member, err error) {
	if b.Add && b.before == nil {
		return nil, fmt.Errorf("%s holds no class to add to; name the folder of the earlier run with --out, or leave out --add", out)
	}
	listed := map[string]bool{}
	for _, s := range b.Class.Students {
		members, listed[s.ID] = append(members, member{Student: s}), true
	}
	if !b.Add {
		return members, nil
	}
	for id := range b.before {
		if !listed[id] {
			members = append(members, member{Student: lms.Student{ID: id}, carried: true})
		}
	}
	for i, m := range members {
		if _, known := b.before[m.ID]; known {
			if members[i], err = b.rejoin(out, m); err != nil {
				return nil, err
			}
		}
	}
	slices.SortFunc(members, func(x, y member) int { return lms.CompareIDs(x.ID, y.ID) })
	return members, nil
}

// rejoin completes m from what the last run knew of them.
func (b Batch) rejoin(out folder, m member) (member, error) {
	o := b.before[m.ID]
	r, lost := out.recall(m.ID)
	was, sent := o.Student, o.Work != noWork
	if was.ID == "" { // that run's kata kept only the row
		was = lms.Student{ID: m.ID, Name: r.Name, Group: r.Group, Late: r.Late, Excused: r.Status == Excused}
		sent = r.Status != Missing && (r.Status != Excused || r.Result != nil)
	}
	_, onRoster := b.Roster.Find(m.ID)
	switch m.kept = sent && m.Missing(); {
	case m.carried:
		m.Student = was
	case !onRoster && was.Unknown == "":
		m.Name, m.Section, m.Excused, m.Unknown = was.Name, was.Section, was.Excused, ""
		if b.Class.Format != lms.Canvas { // only a worksheet would say
			m.Late, m.LateBy = was.Late, was.LateBy
		}
	case m.kept:
		m.Group, m.ReplyTo = was.Group, cmp.Or(was.ReplyTo, m.ReplyTo)
		m.Late = m.Late || was.Late && b.Class.Format == lms.Canvas // a worksheet knows better
		if m.resent = o.Column != "" && m.LateBy > was.LateBy; m.resent {
			m.Late, m.LateBy = was.Late, was.LateBy
		}
	}
	if m.kept && (lost != nil || r.Work == nil && r.Result != nil && !b.setAs(*r.Result)) {
		return m, fmt.Errorf("%s does not hold the work of %s to grade with these settings; grade the earlier download again without --add, and then add to it", out, o.Who)
	}
	return m, nil
}

// setAs reports whether a result is of this batch's lessons, points and seed.
func (b Batch) setAs(r grade.Result) bool {
	return r.Seed == b.Seed && r.Max == b.Max && slices.EqualFunc(r.Lessons, b.Lessons, func(l grade.Lesson, set course.Lesson) bool { return l.ID == set })
}

// recordOf returns what this run has of a member.
func (b Batch) recordOf(out folder, m member) (record, error) {
	if !m.sent() {
		r := record{Row: Row{Student: m.ID, Status: Missing, Max: b.Max, Notes: []string{"nothing was handed in"}}}
		if b.Class.Teams {
			r.Notes = []string{"nothing is filed under this name; a group's work is under one team-mate's"}
			r.Faults = r.Notes
		}
		return r, nil
	}
	r, err := out.recall(m.ID)
	if err == nil && r.Run != b.run {
		err = out.busy() // an older kata takes no lock
	}
	return r, err
}
