// Package lms reads what a learning management system hands an instructor, the
// download of submissions and the roster, and writes the grades that go back.
//
// It knows Canvas and Moodle. The formats come from their source and documentation,
// and have not been tried against a live service.
package lms

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"time"

	"eightqueens/tools/internal/submission"
	"eightqueens/tools/internal/submission/archive"
)

// A Format says which system wrote a download or a roster.
type Format string

// The formats.
const (
	Plain  Format = "plain" // one folder or archive a student, named after the student
	Canvas Format = "Canvas"
	Moodle Format = "Moodle"
)

// A Student is one row of a class.
type Student struct {
	ID   string // the system's id, else the folder's name; unique in the class
	Name string // the roster's spelling, if there is one
	Lateness
	Absent  bool   // Moodle has no submission
	Draft   bool   // Moodle has the work as not yet submitted
	Locked  bool   // Moodle will not let the grade be changed
	Timing  string // a translated Moodle status that may say the work is late
	Group   string // the Moodle group whose work this is
	Excused bool   // marked EX in the Canvas gradebook
	Unknown string // if set, why it is not known whose work this is

	Section string // Canvas's
	ReplyTo string // the path in a zip of feedback that reaches this student, if any does

	files []archive.Entry
	aside string // if set, why a row of the roster owes no work
}

// Lateness is what the system says of when work came.
type Lateness struct {
	Late   bool
	LateBy time.Duration // 0 where the system does not say
}

// After reports whether l is later than other.
func (l Lateness) After(other Lateness) bool {
	return l.LateBy > other.LateBy || l.Late && !other.Late
}

// Missing reports whether s is on the roster and sent nothing.
func (s Student) Missing() bool { return len(s.files) == 0 }

// Read reads the student's work anew. It is safe to call
// concurrently, until the class is closed.
func (s Student) Read(r submission.Reader) (submission.Submission, error) {
	return r.ReadEntries(s.files...)
}

// A Class is an open download. It holds the names of the files, not their content.
type Class struct {
	Format   Format
	Students []Student // sorted by ID, numbers by their value
	Strays   []string  // the files that are no student's
	LeftOut  []string  // the ids on the roster that owe no work and sent none
	Teams    bool      // it seems to be of Canvas groups, whose other members look missing
	Groups   string    // what to know about the download's groups, if it has any
	Notices  []string  // what to know about the roster, in sentences

	zip io.Closer // nil for a folder
}

// Open lists the students in the folder or zip at path, and recognises its format.
// With a roster, which may be nil, the class also has every student who sent nothing,
// and those whose ID is not on the roster are Unknown. A student's name is never matched.
func Open(path string, roster *Roster) (*Class, error) {
	c := new(Class)
	if err := c.open(path, roster); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot read the class %s: %w", path, err), c.Close())
	}
	return c, nil
}

// Enrolled returns the class of a roster with no download: nobody has sent anything.
// The roster may be nil.
func Enrolled(roster *Roster) *Class {
	c := &Class{Format: Plain}
	if roster != nil {
		c.match(roster)
	}
	return c
}

// Close releases the download.
func (c *Class) Close() error {
	if c.zip == nil {
		return nil
	}
	return c.zip.Close()
}

func (c *Class) open(path string, roster *Roster) error {
	root, err := archive.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%w; check the path", fs.ErrNotExist)
	}
	if err != nil {
		return err
	}
	if !root.IsDir() {
		if root, c.zip, err = archive.OpenZip(path); err != nil {
			return fmt.Errorf("%w; name a complete .zip, or unpack the download and name its folder", err)
		}
	}
	entries, err := topLevel(root, c.zip != nil)
	if err != nil {
		return err
	}
	if submission.IsCheckout(entries) {
		return errors.New("it is one student's work; use kata grade, or name the folder that holds every student's")
	}
	c.Format = recognise(entries)
	if roster != nil && c.Format != Plain && c.Format != roster.Format {
		return fmt.Errorf("it is from %s, but the roster is from %s; name one from the same course with --roster", c.Format, roster.Format)
	}
	c.gather(entries, roster)
	if len(c.Students) == 0 {
		return errors.New("it holds no submissions; name a Canvas or Moodle download, or a folder with a folder or archive for each student")
	}
	switch {
	case c.Format == Canvas:
		c.noteTeams(roster)
	case c.Format == Moodle && roster != nil:
		c.findGroups(roster)
	}
	if roster != nil {
		c.match(roster)
	}
	slices.SortFunc(c.Students, func(a, b Student) int { return CompareIDs(a.ID, b.ID) })
	return nil
}

// topLevel lists root, or the single folder in it if that only wraps the class.
// Zipping a folder adds such a wrapper, and so does unzipping a download.
func topLevel(root archive.Entry, zipped bool) ([]archive.Entry, error) {
	entries, err := root.List()
	entries = slices.DeleteFunc(entries, archive.Entry.IsClutter)
	if err != nil || len(entries) != 1 || !entries[0].IsDir() || recognise(entries) != Plain || submission.IsCheckout(entries) {
		return entries, err
	}
	inner, err := topLevel(entries[0], false)
	if err == nil && (recognise(inner) != Plain || zipped && !submission.IsCheckout(inner)) {
		return inner, nil
	}
	return entries, nil
}

// gather groups entries by student.
func (c *Class) gather(entries []archive.Entry, roster *Roster) {
	index := map[string]int{}
	for _, e := range entries {
		l, ok := readLabel(c.Format, e, roster)
		if !ok {
			c.Strays = append(c.Strays, e.Name)
			continue
		}
		if _, seen := index[l.id]; !seen {
			index[l.id] = len(c.Students)
			c.Students = append(c.Students, Student{ID: l.id, Name: l.name, Unknown: l.doubt})
		}
		s := &c.Students[index[l.id]]
		s.ReplyTo = cmp.Or(s.ReplyTo, l.replyTo(c.Format, e))
		e.Name = cmp.Or(l.file, e.Name)
		s.files = append(s.files, e)
		s.Late = s.Late || l.late
	}
}

// CompareIDs puts numbers first, in order of value, and then the other ids.
func CompareIDs(a, b string) int {
	switch x, y := isNumber(a), isNumber(b); {
	case x && y:
		return cmp.Or(cmp.Compare(len(a), len(b)), strings.Compare(a, b))
	case x:
		return -1
	case y:
		return 1
	}
	return strings.Compare(a, b)
}

func isNumber(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }
