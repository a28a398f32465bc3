package class

import (
	"cmp"
	"fmt"
	"slices"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/teach/lms"
)

// enrol lists the class in r.after: the students of the download and the roster and,
// if the run builds on the last one, everyone who was there then.
func (r *run) enrol() error {
	if r.Download == nil {
		r.Download = lms.Enrolled(r.Roster)
		r.Add = true
	} else {
		r.after.Added = r.Add
		r.after.Format = r.Download.Format
	}
	r.after.Version = stateVersion
	r.after.Inputs = r.Inputs
	r.after.Lessons = course.IDs(r.Settings.Lessons)
	r.after.Max = r.Settings.Max()
	r.after.Teams = r.Download.Teams
	r.after.Groups = r.Download.Groups
	r.after.Strays = r.Download.Strays

	earlier := r.before.byID()
	for _, listed := range r.Download.Students {
		s := &student{Student: listed}
		if was, known := earlier[s.ID]; known {
			r.rejoin(s, was)
		}
		delete(earlier, s.ID)
		r.after.Students = append(r.after.Students, s)
	}
	if r.Add {
		if err := r.checkEarlier(); err != nil {
			return err
		}
		r.carry(earlier)
	}
	slices.SortFunc(r.after.Students, func(a, b *student) int { return lms.CompareIDs(a.ID, b.ID) })
	return nil
}

// checkEarlier returns an error unless the last run can be built on.
func (r *run) checkEarlier() error {
	if len(r.before.Students) == 0 {
		return fmt.Errorf("%s holds no class to add to; name the folder of the earlier run with --out, or leave out --add", r.out)
	}
	var unmatched []lms.Student
	for _, s := range r.before.Students {
		if s.History.Gradebook.Column != "" {
			return nil
		}
		unmatched = append(unmatched, s.Student)
	}
	if r.Roster != nil && r.Roster.MayBeGroups(unmatched) {
		return fmt.Errorf("%s was graded with no worksheet, and its work may be that of groups; grade the earlier download again with the worksheet, and without --add", r.out)
	}
	return nil
}

// carry takes over the earlier students whom this run has not come across, and what was known of the class.
func (r *run) carry(earlier map[string]*student) {
	for _, was := range earlier {
		s := *was
		if listed, ok := r.Roster.Find(s.ID); ok && s.Record != "" {
			s.Unknown = listed.Unknown // the roster sets them aside
		}
		r.after.Students = append(r.after.Students, &s)
	}
	r.after.Added = r.after.Added || r.before.Added
	r.after.Format = cmp.Or(r.after.Format, r.before.Format)
	r.after.Teams = r.after.Teams || r.before.Teams
	r.after.Groups = cmp.Or(r.after.Groups, r.before.Groups)
	r.after.Strays = union(r.before.Strays, r.after.Strays)
}

// rejoin completes s from what the last run knew of them.
func (r *run) rejoin(s, was *student) {
	s.History = was.History
	s.Published = was.Published
	if !r.Add {
		return
	}
	s.Record = was.Record
	s.Arrivals = was.Arrivals
	if _, listed := r.Roster.Find(s.ID); !listed && was.Unknown == "" {
		s.Name = was.Name
		s.Section = was.Section
		s.Excused = was.Excused
		s.Unknown = ""
	}
	if s.Record == "" {
		return
	}
	if s.Missing() {
		s.Group = was.Group
		s.ReplyTo = cmp.Or(was.ReplyTo, s.ReplyTo)
	}
	s.resent = s.Missing() && s.After(was.Lateness) && !was.hasProvisionalArrival()
	tagged := !s.Missing() && r.Download.Format == lms.Canvas
	if s.resent || !tagged && !r.onWorksheet(s) {
		s.Lateness = was.Lateness
	}
}

// onWorksheet reports whether Moodle's worksheet says when a student's latest work came.
func (r *run) onWorksheet(s *student) bool {
	listed, ok := r.Roster.Find(s.ID)
	return ok && r.Roster.Format == lms.Moodle && !listed.Absent
}

// union returns the elements of a, and then those of b that a lacks.
func union[E comparable](a, b []E) []E {
	both := slices.Clone(a)
	for _, e := range b {
		if !slices.Contains(both, e) {
			both = append(both, e)
		}
	}
	return both
}
