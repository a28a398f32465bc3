package lms

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"eightqueens/tools/internal/lazy"
)

var (
	moodleLate = lazy.Regexp(`\blate\b`)
	// moodleSpan matches a status with a span of time, such as "Abgegeben - 2 Tage zu spät".
	moodleSpan = lazy.Regexp(` - .*\pN ?\pL`)
	// no is how "Grade can be changed" is denied, in the commoner languages.
	no = strings.Fields("no nein non não nee nej nei nie ne nem nu ei hayır tidak không όχι нет ні не لا לא خیر いいえ 否 아니오 아니요")
)

const translatedNotice = "The worksheet is not in English, so no one is marked late, and drafts are not seen. " +
	"A status with a span of time in it is listed to settle, and so is a grade that seems to be locked. Check both in Moodle."

// readStatus fills in what a row of an English worksheet says of the work.
func (s *Student) readStatus(header, line row) {
	status := line.cell(header.column("Status"))
	s.Late = moodleLate().MatchString(status)
	s.Draft = strings.HasPrefix(status, "Draft")
	s.LateBy = lateBy(status)
	s.Absent = strings.HasPrefix(status, "No submission")
	s.Locked = isNo(line.cell(header.column("Grade can be changed")))
}

var (
	moodleDelay = lazy.Regexp(`(?:\d+ \pL+ )+late\b`)
	moodleUnits = map[string]time.Duration{"sec": time.Second, "min": time.Minute, "hour": time.Hour, "day": 24 * time.Hour, "year": 365 * 24 * time.Hour}
)

// lateBy reads the span in "Submitted for grading - 2 days 3 hours late", or returns 0.
func lateBy(status string) (by time.Duration) {
	for pair := range slices.Chunk(strings.Fields(strings.TrimSuffix(moodleDelay().FindString(status), "late")), 2) {
		n, _ := strconv.Atoi(pair[0])
		by += time.Duration(n) * moodleUnits[strings.TrimSuffix(pair[1], "s")]
	}
	return by
}

// guessStatus does the work of readStatus for a translated one, by where the cells stand. The status
// is before the grade. After it come the maximum, perhaps a marking state, and
// whether the grade can be changed.
func (s *Student) guessStatus(line row, grade int) {
	for i := 1; i < grade && s.Timing == ""; i++ {
		if text := line.cell(i); text != s.Name && moodleSpan().MatchString(text) {
			s.Timing = text
		}
	}
	s.Locked = isNo(line.cell(grade+2)) || isNo(line.cell(grade+3))
}

func isNo(text string) bool { return slices.Contains(no, strings.ToLower(text)) }
