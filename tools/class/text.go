package class

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"eightqueens/tools/lms"
	"eightqueens/tools/words"
)

// Headline counts the students by status: "12 students: 10 graded, 2 missing."
func (s *Summary) Headline() string {
	var counts []string
	for _, status := range []Status{Graded, Missing, Excused, Unreadable, Flagged, Error} {
		if n := s.Count(status); n > 0 {
			counts = append(counts, words.Number(n)+" "+string(status))
		}
	}
	text := words.Count(len(s.Lines), "student") + ": " + strings.Join(counts, ", ") + "."
	if late := s.Late(); late > 0 {
		text += " " + words.Number(late) + " late."
	}
	return text
}

// Averages gives the median and the mean, or "" if no one has a score.
func (s *Summary) Averages() string {
	scores, sum := s.scores(), 0.0
	if len(scores) == 0 {
		return ""
	}
	for _, score := range scores {
		sum += score
	}
	n := len(scores)
	tenths := func(x float64) string { return number(math.Round(x*10) / 10) }
	return fmt.Sprintf("Median %s and mean %s, of %s.", tenths((scores[(n-1)/2]+scores[n/2])/2), tenths(sum/float64(n)), number(s.Max))
}

// Counted says whose scores the statistics are of.
func (s *Summary) Counted() string {
	return fmt.Sprintf("They count the final scores of the %s with one, flagged and excused work included.", words.Count(len(s.scores()), "student"))
}

// Concerns returns why a student is listed to settle.
func (s *Summary) Concerns(l *Line) []string {
	was := s.outcomes[l.Student]
	if l.DaysLate == 0 || l.Earned == nil || l.Decided || was.Decision.DaysLate != nil {
		return l.Notes
	}
	note := words.Count(l.DaysLate, "day") + " late"
	if was.Student.LateBy == 0 {
		note = fmt.Sprintf("late, and %s does not say how late, so it counts as 1 day", s.format)
	}
	if s.Policy.PerDay == 0 {
		note += "; without [late] in your settings that costs nothing"
	} else {
		note += fmt.Sprintf("; earned %s, penalty %s, final %s", points(l.Earned), number(l.Penalty), l.Points())
	}
	return append(slices.Clip(l.Notes), note)
}

// Copies returns the students who have a lesson that is the reference word for word.
func (s *Summary) Copies() []*Line {
	return slices.DeleteFunc(slices.Clone(s.Lines), func(l *Line) bool { return len(l.Verbatim) == 0 })
}

// Uploaded returns how many grades the upload has.
func (s *Summary) Uploaded() int { return len(s.entries) }

// Steps returns what to do in Canvas or Moodle, in order.
func (s *Summary) Steps() (steps []string) {
	upload, all := uploadFile, feedbackZip
	step := func(wanted bool, format string, args ...any) {
		if wanted {
			steps = append(steps, fmt.Sprintf(format, args...))
		}
	}
	zips := s.zips()
	switch s.format {
	case lms.Canvas:
		step(s.Uploaded() > 0, "In the gradebook, choose Import, and give it %s.", upload)
		if n := len(zips[changedZip]); n > 0 {
			all += fmt.Sprintf(". If you have sent feedback before, give it %s instead, with the %s that changed, and then delete that zip", changedZip, words.Count(n, "file"))
		}
		step(len(zips) > 0, "On the assignment's page, choose Re-Upload Submissions, and give it %s. Each upload adds a comment.", all)
	case lms.Moodle:
		step(s.Uploaded() > 0, "In the assignment, choose Upload grading worksheet, and give it %s. Do this first: Moodle skips a row whose grade has been touched since you downloaded the worksheet.", upload)
		step(len(zips) > 0, "Choose Upload multiple feedback files in a zip, and give it %s.", all)
	}
	step(len(steps) > 0 && s.unreached > 0, "The zip cannot reach %s. Send them their files from the folder %s.", words.Count(s.unreached, "student"), feedbackDir)
	return steps
}

// Notices returns what to know about the run as a whole, the most urgent first.
func (s *Summary) Notices() (notices []string) {
	if s.Kept != "" {
		advice := "Give each assignment its own --out. To grade late work or another section into a class, use --add."
		if s.added {
			advice = "What a student sends replaces all their earlier work. To keep an earlier score, put it in " + decisionsFile + "."
		}
		notices = append(notices, fmt.Sprintf("This run drops %s that the folder held. "+
			"The earlier run is kept whole, with its feedback and report, in %s. "+
			"To go back, use the files there, or run the earlier command again. "+
			"%s", s.Dropped, s.Kept, advice))
	}
	if 2*s.beyond > len(s.Lines)-s.Count(Missing) {
		notices = append(notices, "Most of the work has lessons that are not set. If these settings are another assignment's, "+
			"name the right ones with --config or --lessons (for make, CONFIG or LESSONS).")
	}
	elsewhere := 0
	for _, line := range s.Lines {
		if _, listed := s.Roster.Find(line.Student); s.Roster != nil && !listed && line.Status == Graded {
			elsewhere++
		}
	}
	if elsewhere > 0 {
		notices = append(notices, fmt.Sprintf("This roster lacks %s, so %s leaves them out. Run again with a roster that has them.", words.Count(elsewhere, "graded student"), uploadFile))
	}
	return append(notices, s.notices...)
}

// NearMisses says how many failed lessons have a mend, and what that earns.
func (s *Summary) NearMisses() string {
	text := "A small change or two would mend " + words.Count(len(s.Misses), "failed lesson") + ". "
	if s.Credit == 0 {
		return text + "That earns nothing now. To give such a lesson at least 70% of its points, add the lines [credit] and mended = 70 to your kata.toml, and run again."
	}
	return text + fmt.Sprintf("With one edit, a lesson earns at least %s%% of its points, and with two %s%%.", number(s.Credit), number(math.Round(s.Credit*s.Credit)/100))
}

// Text returns the summary for a terminal. The report has the long lists whole.
func (s *Summary) Text() string {
	text := ""
	for _, notice := range s.Notices() {
		text += words.Wrap(notice, "") + "\n"
	}
	text += words.Wrap(s.Headline()+" "+s.Averages(), "")
	if s.Reused > 0 {
		text += fmt.Sprintf("%s unchanged since the last run, and not graded again.\n", words.Count(s.Reused, "submission"))
	}
	if s.Edited > 0 {
		text += fmt.Sprintf("Your edits to %s are now in %s/.\n", words.Count(s.Edited, "feedback file"), previousDir)
	}
	text += section("Commonest mistakes", 5, s.Mistakes(), func(m *Mistake) string {
		return fmt.Sprintf("  %4d  %-16s %s", len(m.Who), m.Lesson, m.Label)
	})
	if len(s.Misses) > 0 {
		text += "\n" + words.Wrap(s.NearMisses()+" "+reportFile+" shows each change.", "")
	}
	if n := len(s.Copies()); n > 0 {
		text += "\n" + words.Wrap(fmt.Sprintf("A lesson is the reference word for word in the work of %s. %s lists them.", words.Count(n, "student"), reportFile), "")
	}
	text += section("Changed grades", 20, s.Changes, func(c Change) string {
		return fmt.Sprintf("  %s: %s -> %s", c.Who, c.From, c.To)
	})
	text += section("For you to settle", 10, s.Attention(), func(l *Line) string {
		return fmt.Sprintf("  %s: %s\n%s", l.Who(), l.Status, strings.TrimRight(words.Wrap(strings.Join(s.Concerns(l), "\n"), "    "), "\n"))
	})
	return text + section("Skipped, as they are no student's", 5, s.Strays, func(name string) string { return "  " + name })
}

func section[E any](title string, most int, items []E, line func(E) string) string {
	if len(items) == 0 {
		return ""
	}
	text := "\n" + title + ":\n"
	for _, item := range items[:min(most, len(items))] {
		text += line(item) + "\n"
	}
	if more := len(items) - most; more > 0 {
		text += fmt.Sprintf("  and %s more in %s\n", words.Number(more), reportFile)
	}
	return text
}
