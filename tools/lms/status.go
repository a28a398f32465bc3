package lms

import (
	"regexp"
	"slices"
	"strings"
)

var (
	moodleLate = regexp.MustCompile(`\blate\b`)
	// moodleSpan matches a status with a span of time, such as "Abgegeben - 2 Tage zu spät".
	moodleSpan = regexp.MustCompile(` - .*\pN ?\pL`)
	// no is how "Grade can be changed" is denied, in the commoner languages.
	no = strings.Fields("no nein non não nee nej nei nie ne nem nu ei hayır tidak không όχι нет ні не لا לא خیر いいえ 否 아니오 아니요")
)

const translatedNotice = "The worksheet is not in English, so no one is marked late, and drafts are not seen. " +
	"A status with a span of time in it is listed to settle, and so is a grade that seems to be locked. Check both in Moodle."

// readStatus fills in what a row of an English worksheet says of the work.
func (s *Student) readStatus(header, line row) {
	status := line.cell(header.column("Status"))
	s.Late, s.Draft = moodleLate.MatchString(status), strings.HasPrefix(status, "Draft")
	s.Locked = isNo(line.cell(header.column("Grade can be changed")))
}

// guessStatus does so for a translated one, by where the cells stand. The status
// is before the grade. After it come the maximum, perhaps a marking state, and
// whether the grade can be changed.
func (s *Student) guessStatus(line row, grade int) {
	for i := 1; i < grade && s.Timing == ""; i++ {
		if text := line.cell(i); text != s.Name && moodleSpan.MatchString(text) {
			s.Timing = text
		}
	}
	s.Locked = isNo(line.cell(grade+2)) || isNo(line.cell(grade+3))
}

func isNo(text string) bool { return slices.Contains(no, strings.ToLower(text)) }
