package class

import (
	"fmt"
	"slices"

	"eightqueens/tools/internal/teach/lms"
)

// A gradebook is what is known of one student's cell in the system's gradebook. A roster
// does not say who entered a mark, and kata is not told which uploads were made.
type gradebook struct {
	Column   string     `json:"column"`
	Given    []lms.Mark `json:"given,omitempty"`    // kata's marks that may be there, oldest first
	Other    lms.Mark   `json:"other,omitempty"`    // somebody else's, which the upload leaves alone
	Kept     bool       `json:"kept,omitempty"`     // nothing is left to decide about Other
	Replaced lms.Mark   `json:"replaced,omitempty"` // somebody else's, which the instructor has chosen to replace
}

// see returns g after a look at the roster's mark.
func (g gradebook) see(roster *lms.Roster, found lms.Mark) gradebook {
	own := slices.IndexFunc(g.Given, func(given lms.Mark) bool { return roster.Shows(given, found) })
	switch {
	case found == "": // it may be an older roster, and so releases nothing
	case own >= 0: // a return to a mark before this one would be somebody's doing
		g = gradebook{Column: g.Column, Given: g.Given[own:]}
	case found == g.Replaced:
		g.Other = ""
	default:
		g.Other = found
	}
	return g
}

// enter puts a row in the upload, unless the gradebook has somebody else's mark and the
// instructor does not insist. It returns what is then known of the gradebook.
func (r rules) enter(row *Row, s student, d lms.Decision, insist bool) gradebook {
	g := s.History.Gradebook
	if _, listed := r.Roster.Find(s.ID); !listed || s.Unknown != "" {
		row.Held = row.Held || g.Other != "" && !g.Kept && row.Status == Graded
		return g
	}
	if g.Column != r.Roster.Column {
		g = gradebook{Column: r.Roster.Column}
	}
	found := r.Roster.Mark(s.ID)
	mark := r.markFor(row, d)
	if d.Excused && mark == "" && found != "" {
		row.note("Moodle has the mark %s, and a worksheet cannot excuse a student; exclude the grade in the gradebook", found)
	}
	if mark == "" {
		return g
	}
	if n, ok := mark.Number(); ok {
		row.Mark = &n
	}
	g = g.see(r.Roster, found)
	g.Kept = false
	switch {
	case row.Stale:
		return g
	case !r.Roster.Takes(mark) && r.Roster.Shows(mark, g.Other):
		g.Kept = true // it was entered by hand, as the note asks
	case !r.Roster.Takes(mark):
		row.Held = true
		row.note("Moodle would skip the mark %s, which is above its maximum of %g, so %s leaves it out; "+
			"lower adjust in %s, or enter the mark by hand and download the worksheet again", mark, r.Roster.Max, uploadFile, decisionsFile)
	case g.Other == "":
	case r.agrees(d, g.Other, row.Max):
		g.Kept = true
	case g.Other == mark:
		g = gradebook{Column: g.Column}
	case insist:
		g = gradebook{Column: g.Column, Replaced: g.Other}
	case r.mayBeDeducted(s, g) && slices.Equal(g.Given, []lms.Mark{mark}):
		g.Kept = true // there is nothing new to upload
	default:
		row.Held = true
		row.note("%s", r.heldNote(*row, s, g, mark))
	}
	row.Kept = g.Kept
	if row.Held || row.Kept {
		return g
	}
	if g.Replaced != "" {
		row.note("%s replaces the mark in the roster: %s becomes %s", uploadFile, g.Replaced, mark)
	}
	row.upload = mark
	g.Given = union(g.Given, []lms.Mark{mark})
	return g
}

// markFor returns the mark that a row would upload, if any.
func (r rules) markFor(row *Row, d lms.Decision) lms.Mark {
	switch {
	case row.Status == Graded:
		return r.Roster.Scale(*row.Score, row.Max)
	case d.Excused && r.Roster.Format == lms.Canvas:
		return lms.ExcusedMark
	}
	return ""
}

// scoreFor returns the score out of most that is nearest to a mark, if there is one.
func (r rules) scoreFor(mark lms.Mark, most float64) (float64, bool) {
	n, isNumber := mark.Number()
	return hundredths(n / r.Roster.Max * most), isNumber && n >= 0 && n <= r.Roster.Max
}

// agrees reports whether a decision says what the gradebook does, as nearly as it can.
func (r rules) agrees(d lms.Decision, mark lms.Mark, most float64) bool {
	if d.Score == nil {
		return d.Excused && mark == lms.ExcusedMark
	}
	nearest, ok := r.scoreFor(mark, most)
	return ok && *d.Score == nearest || r.Roster.Scale(*d.Score, most) == mark
}

// mayBeDeducted reports whether g.Other could be a mark of kata's, less what Canvas's own
// late policy takes off. Canvas exports only what is left.
func (r rules) mayBeDeducted(s student, g gradebook) bool {
	other, isNumber := g.Other.Number()
	return r.Roster.Format == lms.Canvas && s.Late && isNumber && slices.ContainsFunc(g.Given, func(m lms.Mark) bool {
		given, _ := m.Number()
		return other < given
	})
}

// heldNote says why a row is held, and the ways to settle it.
func (r rules) heldNote(row Row, s student, g gradebook, mark lms.Mark) string {
	note := fmt.Sprintf("somebody has put %s in the gradebook", g.Other)
	if r.mayBeDeducted(s, g) {
		note = fmt.Sprintf("the gradebook has %s, from somebody's hand or from Canvas's late policy", g.Other)
	}
	note += fmt.Sprintf(", so %s leaves it alone; ", uploadFile)
	if score, ok := r.scoreFor(g.Other, row.Max); ok {
		note += fmt.Sprintf("to keep it, give %s the score %g in %s; ", s.ID, score, decisionsFile)
	}
	return note + fmt.Sprintf("to replace it by %s, add --overwrite, which replaces all such marks, or give a new score", mark)
}
