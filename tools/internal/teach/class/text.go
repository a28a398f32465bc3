package class

import (
	"fmt"
	"math"
	"strings"

	"eightqueens/tools/words"
)

// Headline counts the students by status: "12 students: 10 graded, 2 missing."
func (s *Summary) Headline() string {
	var counts []string
	for _, status := range []Status{Graded, Missing, Excused, Unreadable, Flagged, Error} {
		if n := len(where(s.Rows, withStatus(status))); n > 0 {
			counts = append(counts, words.Number(n)+" "+string(status))
		}
	}
	text := words.Count(len(s.Rows), "student") + ": " + strings.Join(counts, ", ") + "."
	if late := len(where(s.Rows, func(r Row) bool { return r.Late })); late > 0 {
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
	return fmt.Sprintf("Median %s and mean %s, of %s.", tenths((scores[(n-1)/2]+scores[n/2])/2), tenths(sum/float64(n)), number(s.Settings.Max()))
}

// Counted says whose scores the statistics are of.
func (s *Summary) Counted() string {
	return fmt.Sprintf("They count the final scores of the %s with one, flagged and excused work included.", words.Count(len(s.scores()), "student"))
}

// NearMisses says how many failed lessons have a mend, and what that earns.
func (s *Summary) NearMisses() string {
	text := "A small change or two would mend " + words.Count(len(s.Misses()), "failed lesson") + ". "
	credit := s.Settings.Credit.Mended
	if credit == 0 {
		return text + "That earns nothing here. To give such a lesson half of its points, put mended = 50 under [credit] in your settings."
	}
	return text + fmt.Sprintf("With one edit, a lesson earns at least %s%% of its points, and with two %s%%.", number(credit), number(math.Round(credit*credit)/100))
}

// Text returns the summary for a terminal. The report has the long lists whole.
func (s *Summary) Text() string {
	text := ""
	for _, notice := range s.Notices {
		text += words.Wrap(notice, "") + "\n"
	}
	text += words.Wrap(s.Headline()+" "+s.Averages(), "")
	if s.Reused > 0 {
		text += fmt.Sprintf("%s unchanged since the last run, and not graded again.\n", words.Count(s.Reused, "submission"))
	}
	if s.Edited > 0 {
		text += fmt.Sprintf("Your edits to %s are now in %s/.\n", words.Count(s.Edited, "feedback file"), previousDir)
	}
	if s.Regrade == nil {
		return text + s.overview() + paragraph(s.likeness()) + s.toSettle() + skipped(s.Strays)
	}
	return text + s.changedGrades() + paragraph(s.Regrade.Likeness) + s.toSettle() + skipped(s.Regrade.Strays)
}

func (s *Summary) overview() string {
	text := section("Commonest mistakes", 5, s.Mistakes(), func(m *Mistake) string {
		return fmt.Sprintf("  %4d  %-16s %s", len(m.Who), m.Lesson, m.Label)
	})
	if len(s.Misses()) > 0 {
		text += paragraph(s.NearMisses() + " " + reportFile + " shows each change.")
	}
	return text
}

// likeness says how much of the work is the reference's or another student's, if any is.
func (s *Summary) likeness() string {
	var text sentences
	if n := len(s.Copies()); n > 0 {
		text.add("A lesson has the reference's code in the work of %s.", words.Count(n, "student"))
	}
	if alike := where(s.Rows, func(r Row) bool { return r.Identical != nil }); len(alike) > 0 {
		text.add("%s have a lesson that is identical to another's: %s.", words.Count(len(alike), "student"), firstFew(names(alike), "; "))
	}
	if len(text) > 0 {
		text.add("That changes no score; see %s.", reportFile)
	}
	return strings.Join(text, " ")
}

func (s *Summary) changedGrades() string {
	if len(s.Changes) == 0 {
		return paragraph("No grade has changed.")
	}
	return section("Changed grades", 20, s.Changes, func(c Change) string {
		return fmt.Sprintf("  %s: %s -> %s", c.Who, c.From, c.To)
	})
}

func (s *Summary) toSettle() string {
	return section("For you to settle", 10, s.Attention(), func(r Row) string {
		return fmt.Sprintf("  %s: %s\n%s", r.Who(), r.Status, strings.TrimRight(words.Wrap(strings.Join(r.Concerns(), "\n"), "    "), "\n"))
	})
}

func skipped(strays []string) string {
	return section("Skipped, as they are no student's", 5, strays, func(name string) string { return "  " + name })
}

func paragraph(text string) string {
	if text == "" {
		return ""
	}
	return "\n" + words.Wrap(text, "")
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
