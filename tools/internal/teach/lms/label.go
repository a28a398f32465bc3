package lms

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/internal/submission/archive"
)

// Each pattern takes the leftmost reading, because students choose the end of a name.
var (
	// Mina Example_3107_assignsubmission_file[_safety.go]; the default group has no number
	moodleName = lazy.Regexp(`^(.*?)(?:_(\d+))?_assignsubmission_[a-z]+(?:_(.*))?$`)
	// examplemina[_LATE]_4821_990017_safety.go, or doejo_4830_text.html
	canvasName = lazy.Regexp(`^(.*?)(_LATE|_late)?_([1-9]\d*)_(?:([1-9]\d*)_(.+)|(?:text|link)\.html)$`)
	// [LATE_]anon_k3Xp9_990031_work.zip
	canvasAnonymous = lazy.Regexp(`^(LATE_)?anon_([0-9A-Za-z]{5})_(?:(\d+)_(.+)|(?:text|link)\.html)$`)
	// 8_queens.zip
	numberedFile = lazy.Regexp(`^([1-9]\d*)_(.+)$`)
)

// A label is what the name of a file in a download says.
type label struct {
	id, name   string
	late       bool
	file       string // what the student called the file, if the name tells
	attachment string // Canvas's number for the file
	doubt      string // if set, why id is only a stand-in
}

// recognise returns the format that most of the entries follow.
func recognise(entries []archive.Entry) Format {
	moodle, plain := 0, 0
	canvas := map[string]bool{}
	for _, e := range entries {
		l, fitsCanvas := canvasLabel(e.Name, nil)
		_, fitsPlain := plainLabel(e)
		switch numbers := l.id + "_" + l.attachment; {
		case moodleName().MatchString(e.Name):
			moodle++
		case fitsCanvas && e.IsDir():
			// No evidence: Canvas writes no folders, but its zips may have been unpacked.
		case fitsCanvas && !canvas[numbers]:
			// Canvas never repeats its numbers. Names such as mina_2031_12_25.zip do.
			canvas[numbers] = true
		case fitsPlain:
			plain++
		}
	}
	switch {
	case moodle > 0 && moodle >= max(len(canvas), plain):
		return Moodle
	case len(canvas) > plain:
		return Canvas
	}
	return Plain
}

// readLabel reads the name of e, and reports whether e is a student's.
func readLabel(f Format, e archive.Entry, roster *Roster) (label, bool) {
	if f == Plain {
		return plainLabel(e)
	}
	l, ok := moodleLabel(e.Name)
	if f == Canvas {
		l, ok = canvasLabel(e.Name, roster)
	}
	if ok {
		return l, true
	}
	// Work that was added by hand gets a row of its own, and so is not lost.
	l, ok = plainLabel(e)
	l.id = e.Name
	l.doubt = fmt.Sprintf("%s is not named as %s names its files; enter this grade by hand", e.Name, f)
	if isNumber(l.id) {
		l.id += "/" // or it would pass for a student's id
	}
	return l, ok
}

func plainLabel(e archive.Entry) (label, bool) {
	if e.IsDir() || e.IsSpecial() {
		return label{id: e.Name, name: e.Name}, true
	}
	stem, ok := archive.CutExtension(e.Name)
	if !ok {
		stem, ok = strings.CutSuffix(e.Name, ".go")
	}
	return label{id: stem, name: stem}, ok
}

func moodleLabel(name string) (label, bool) {
	m := moodleName().FindStringSubmatch(name)
	if m == nil {
		return label{}, false
	}
	return label{name: m[1], id: cmp.Or(m[2], m[1]+"/"), file: m[3]}, true
}

func canvasLabel(name string, roster *Roster) (label, bool) {
	if m := canvasAnonymous().FindStringSubmatch(name); m != nil {
		return label{name: "anon", late: m[1] != "", id: m[2], attachment: m[3], file: m[4]}, true
	}
	m := canvasName().FindStringSubmatch(name)
	if m == nil {
		return label{}, false
	}
	first := label{name: m[1], late: m[2] != "", id: m[3], attachment: m[4], file: m[5]}

	// Three numbers in a row can be read in two ways: the name may end in a number
	// (team_7_4821_990017_work.zip) or the file begin with one (8_queens.zip).
	second := label{name: first.name + "_" + first.id, id: first.attachment}
	if n := numberedFile().FindStringSubmatch(first.file); n != nil {
		second.attachment = n[1]
		second.file = n[2]
	} else if first.file != "text.html" && first.file != "link.html" {
		return first, true
	}
	_, firstKnown := roster.Find(first.id)
	_, secondKnown := roster.Find(second.id)
	switch {
	case first.late, firstKnown && !secondKnown:
		return first, true
	case secondKnown && !firstKnown:
		return second, true
	case !firstKnown && second.attachment != "" && len(second.attachment) < len(second.id):
		return first, true // a file's number is not shorter than its owner's
	}
	second.doubt = fmt.Sprintf("the id in %s could be %s or %s; check it against the roster", name, first.id, second.id)
	second.id = second.name + "_" + second.id
	return second, true
}

var (
	nameWord = lazy.Regexp(`[\pL\pM]+`)
	nonASCII = lazy.Regexp(`[^\x00-\x7f]`)
)

// isOwn reports whether work could be named for the student on the roster who has its
// id. It is lenient, as names are spelled in many ways, and it never decides whose
// work is whose: it only tells a download of students from one of groups.
func (r *Roster) isOwn(work Student) bool {
	m, ok := r.Find(work.ID)
	if !ok {
		return false
	}
	filed := strings.Join(nameWords(work.Name), "")
	parts := nameWords(m.Name)
	identifier := strings.Join(nameWords(r.rows[r.byID[m.ID]][0]), "")
	if len(parts) == 0 || strings.Contains(identifier, filed) { // as with "Participant", under blind marking
		return true
	}
	return slices.ContainsFunc(parts, func(part string) bool {
		plain := nonASCII().ReplaceAllString(part, "")
		return strings.Contains(filed, part) || len(plain) > 1 && strings.Contains(nonASCII().ReplaceAllString(filed, ""), plain)
	})
}

// isAnothers reports whether work has the id of a student on the roster, and not their name.
func (r *Roster) isAnothers(work Student) bool {
	_, known := r.Find(work.ID)
	return known && !r.isOwn(work)
}

func nameWords(name string) []string { return nameWord().FindAllString(strings.ToLower(name), -1) }
