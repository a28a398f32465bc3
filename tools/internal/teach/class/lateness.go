package class

import (
	"bytes"
	"maps"
	"slices"

	"eightqueens/tools/internal/config/late"
	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/internal/teach/lms"
)

// An arrival says when one lesson came. The system only says that of a student's latest work.
type arrival struct {
	lms.Lateness
	Earlier     bool `json:",omitempty"` // another lesson has come since
	Provisional bool `json:",omitempty"` // no worksheet is known to have been made after it came
}

func (s *student) hasProvisionalArrival() bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(s.Arrivals)), func(a arrival) bool { return a.Provisional })
}

// date notes when the lessons of s came. Sent are those in the download, and changed those of them that are new.
func (r *run) date(s *student, sent, changed []string) {
	onWorksheet := r.onWorksheet(s)
	newRoster := !bytes.Equal(r.Inputs.Roster.Data, r.before.Inputs.Roster.Data)
	known := onWorksheet && (newRoster || len(s.Arrivals) == 0)
	tagged := r.Download.Format == lms.Canvas

	s.Arrivals = clone(s.Arrivals)
	for id, a := range s.Arrivals {
		if len(changed) > 0 {
			a.Earlier = true
			a.Provisional = false
		}
		told := onWorksheet || tagged && slices.Contains(sent, id)
		extended := told && a.After(s.Lateness)
		if extended || onWorksheet && a.Provisional {
			a.Lateness = s.Lateness
			a.Provisional = a.Provisional && !known
		}
		s.Arrivals[id] = a
	}
	for _, id := range changed {
		s.Arrivals[id] = arrival{Lateness: s.Lateness, Provisional: !known && !tagged}
	}
}

// days returns the days late that a lateness counts as.
func days(policy late.Policy, l lms.Lateness) int {
	if l.Late && l.LateBy == 0 {
		return 1
	}
	return policy.Days(l.LateBy)
}

// lessonDays returns the days late of each lesson. The instructor's days, if there are any,
// are those of the lessons that came last, and the most that the others can have.
func lessonDays(policy late.Policy, arrivals map[string]arrival, decided *int) map[string]int {
	var latest arrival
	latest.Earlier = true
	for _, a := range arrivals {
		if a.After(latest.Lateness) || a.Lateness == latest.Lateness && !a.Earlier {
			latest = a
		}
	}
	byLesson := map[string]int{}
	for id, a := range arrivals {
		cameLast := a.Lateness == latest.Lateness && (a.Late || a.Earlier == latest.Earlier)
		switch {
		case decided == nil:
			byLesson[id] = days(policy, a.Lateness)
		case cameLast:
			byLesson[id] = *decided
		default:
			byLesson[id] = min(days(policy, a.Lateness), *decided)
		}
	}
	return byLesson
}

// penalty returns what the days cost.
func penalty(policy late.Policy, lessons []grade.Lesson, byLesson map[string]int) float64 {
	earned := map[int]float64{} // by days, so that it is rounded once for each
	for _, l := range lessons {
		earned[byLesson[l.ID]] += l.Score
	}
	total := 0.0
	for days, points := range earned {
		cost, _ := policy.Penalty(hundredths(points), days)
		total += cost
	}
	return hundredths(total)
}
