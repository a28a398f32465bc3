package class

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"eightqueens/tools/internal/teach/lms"
	"eightqueens/tools/words"
)

// sentences is a list of things to tell the instructor.
type sentences []string

func (s *sentences) add(format string, args ...any) {
	*s = append(*s, words.Plain(fmt.Sprintf(format, args...)))
}

// notices returns what to know about the run as a whole, the most urgent first. If it has
// dropped something, the earlier run is at copyPath.
func (r *run) notices(rows []Row, dropped, copyPath string) (n sentences) {
	if dropped != "" {
		n.add("This run drops %s that the folder held. The earlier run is kept whole, with its feedback and report, in %s. "+
			"To go back, use that folder. Give each assignment its own --out. To grade late work or another section into a class, use --add.", dropped, copyPath)
	}
	beyond := where(rows, func(row Row) bool { return row.Result != nil && len(row.Result.Ungraded) > 0 })
	if 2*len(beyond) > len(rows)-len(where(rows, withStatus(Missing))) {
		n.add("Most of the work has lessons that are not set. If these settings are another assignment's, " +
			"name the right ones with --config or --lessons (for make, CONFIG or LESSONS).")
	}
	if r.before.Max != 0 && r.before.Max != r.after.Max {
		n.add("The last run was out of %g points, and this one is out of %g. If you did not mean that, name the assignment's settings with --config.", r.before.Max, r.after.Max)
	}
	if r.Roster != nil {
		n = append(n, r.rosterNotices(rows)...)
	} else if r.out.has(uploadFile) {
		n.add("This run has no roster, so the earlier %s is now in %s/. For a new one, add --roster.", uploadFile, previousDir)
	}
	if r.after.Groups != "" {
		n.add("%s", r.after.Groups)
	}
	return append(n, r.Download.Notices...)
}

func (r *run) rosterNotices(rows []Row) (n sentences) {
	for _, was := range r.before.Students {
		column := was.History.Gradebook.Column
		if _, listed := r.Roster.Find(was.ID); listed && column != "" && column != r.Roster.Column {
			n.add("The last upload was for the column %q, and this one is for %q. If you did not mean that, name the right one with --column.", column, r.Roster.Column)
			break
		}
	}
	sent := where(rows, func(row Row) bool { return row.Result != nil })
	isListed := func(row Row) bool {
		_, listed := r.Roster.Find(row.Student)
		return listed
	}
	if len(sent) > 0 && !slices.ContainsFunc(sent, isListed) {
		n.add("Nobody who sent work is on the roster. Name this class's with --roster, or give --roster= for none.")
	}
	unlisted := where(rows, func(row Row) bool { return !isListed(row) && row.Status == Graded })
	if len(unlisted) > 0 {
		n.add("This roster lacks %s, so %s leaves them out. Run again with a roster that has them.", words.Count(len(unlisted), "graded student"), uploadFile)
	}
	deducted := where(rows, func(row Row) bool { return row.Kept && !row.Decided && row.Status == Graded })
	if len(deducted) > 0 {
		n.add("For %s, Canvas has less than was uploaded, as its own late policy would give: %s. Those marks stay as they are, and out of %s.",
			words.Count(len(deducted), "late student"), firstFew(names(deducted), "; "), uploadFile)
	}
	if slices.ContainsFunc(deducted, func(row Row) bool { return row.Penalty > 0 }) {
		n.add("If that is Canvas's late policy, they pay twice, as your settings have [late] too. Use only one of the two.")
	}
	return n
}

func names(rows []Row) (names []string) {
	for _, row := range rows {
		names = append(names, row.Who())
	}
	return names
}

// steps returns what to do in Canvas or Moodle, in order.
func (r *run) steps(sent *delivery) (s sentences) {
	if r.reusesRoster(sent) {
		s.add("The roster is the same as in the last run. If work has come or marks have been entered since, download it again, and run again with --roster.")
	}
	switch r.format() {
	case lms.Canvas:
		s = append(s, sent.canvasSteps()...)
	case lms.Moodle:
		s = append(s, sent.moodleSteps()...)
	}
	if len(s) > 0 && len(sent.unreached) > 0 {
		s.add("The zip cannot reach %s: %s. Send them their files from the folder %s.",
			words.Count(len(sent.unreached), "student"), strings.Join(sent.unreached, "; "), feedbackDir)
	}
	return s
}

// reminders returns, in short, the steps that a later upload has and the first may not have had.
func (r *run) reminders(sent *delivery) (s sentences) {
	if r.reusesRoster(sent) {
		s.add("If marks were entered since the roster was downloaded, download it again.")
	}
	if len(sent.comments) > 0 {
		s.add("Upload %s after %s.", commentsFile, uploadFile)
	}
	if len(sent.changed) > 0 {
		s.add("If you have sent feedback, send %s (%s) and delete it.", changedZip, words.Count(len(sent.changed), "file"))
	}
	if len(sent.unreached) > 0 && r.Roster != nil {
		s.add("The zip cannot reach %s, whom %s names.", words.Count(len(sent.unreached), "student"), reportFile)
	}
	return s
}

func (r *run) reusesRoster(sent *delivery) bool {
	return len(sent.entries) > 0 && bytes.Equal(r.Inputs.Roster.Data, r.before.Inputs.Roster.Data)
}

func (d *delivery) canvasSteps() (s sentences) {
	if len(d.entries) > 0 {
		s.add("In the gradebook, choose Import, and give it %s.", uploadFile)
	}
	zips := feedbackZip
	if len(d.changed) > 0 {
		zips += fmt.Sprintf(". If you have sent feedback before, give it %s instead, with the %s that changed, and then delete that zip", changedZip, words.Count(len(d.changed), "file"))
	}
	if len(d.replies) > 0 {
		s.add("On the assignment's page, choose Re-Upload Submissions, and give it %s. Each upload adds a comment.", zips)
	}
	return s
}

func (d *delivery) moodleSteps() (s sentences) {
	if len(d.entries)+len(d.replies) > 0 {
		s.add(`In the assignment's settings, under Feedback types, turn on "Offline grading worksheet" and "Feedback files". Both are off by default.`)
	}
	if len(d.entries) > 0 {
		s.add(`In the assignment, choose Upload grading worksheet, and give it %s. If any student has a grade already, tick `+
			`"Allow updating records that have been modified more recently in Moodle than in the spreadsheet", or Moodle may skip them. `+
			`It may also skip a grade of 0: check those, and enter them by hand.`, uploadFile)
	}
	if len(d.comments) > 0 {
		s.add("Do the same with %s, and tick that box. It has the comments, and leaves out %s to whom a teacher has written.",
			commentsFile, words.Count(len(d.entries)-len(d.comments), "student"))
	}
	if len(d.replies) > 0 {
		s.add("Choose Upload multiple feedback files in a zip, and give it %s.", feedbackZip)
	}
	return s
}
