// Package view is what every replay has in common, be it of queens on a board or of
// any call: its steps, the one to look at first, and what there is to say of the run.
//
// The package that records a run decides every sentence. The pipe, the screen and the page only
// lay them out.
package view

import (
	"strings"

	"eightqueens/tools/internal/source"
	"eightqueens/tools/words"
)

// A Replay is one call of some code, step by step. Its text has been through words.Plain.
type Replay interface {
	About() *Overview

	Len() int // of the steps, the last of which says how the call ended
	Caption(step int) string
	Tone(step int) Tone
	Position(step int) (file string, line int) // "" if it is in none of the sources
	Turns(step int) bool                       // the search goes deeper there, or comes back
	Marked(step int) bool                      // it is worth a stop, as an answer is

	TreeText() string  // the whole search, as it goes above the summary
	Counts() string    // the work that was done
	CiteFocus() string // the focus's heading, and where that is
}

// A Tone says whether a step is good or bad news.
type Tone int

// The tones.
const (
	Neutral Tone = iota
	Good
	Bad
)

// An Overview is what there is to say of a run as a whole. A replay embeds it.
type Overview struct {
	Call    string        // as a learner would write it
	Title   string        // whose code it is
	Sources []source.File // none if they are not to be shown

	Note    string   // what a viewer should know before the first step
	Focus   *Focus   // nil if no step matters more than another
	Crash   string   // how the call ended, if that is a fault
	Remarks []string // on what the steps show
	Check   string   // what the grader says, if the code fails
	Prints  string   // the start of what the code printed
}

// A Focus is the step to look at first.
type Focus struct {
	Step          int
	Heading, Text string
}

// About returns o itself.
func (o *Overview) About() *Overview { return o }

// Opening returns the step to show first.
func (o *Overview) Opening() int {
	if o.Focus != nil {
		return o.Focus.Step
	}
	return 0
}

// Printed returns a paragraph with what the code printed, or "".
func (o *Overview) Printed() string {
	if o.Prints == "" {
		return ""
	}
	return "Your code printed:\n\n    " + strings.ReplaceAll(o.Prints, "\n", "\n    ")
}

// Whose says whose search a replay is of.
func Whose(reference bool) string {
	if reference {
		return "the reference search"
	}
	return "your search"
}

// Sources returns files as they are safe to show.
func Sources(files []source.File) (shown []source.File) {
	for _, f := range files {
		text := strings.ReplaceAll(string(f.Data), "\r\n", "\n")
		shown = append(shown, source.File{Name: words.Plain(f.Name), Data: []byte(words.Plain(text))})
	}
	return shown
}

// Text returns a whole replay for a pipe or a file: the tree, and the summary.
func Text(r Replay) string { return r.TreeText() + Summary(r) }

// Summary returns the totals, how the call ended, and all that was amiss.
func Summary(r Replay) string {
	o := r.About()
	paragraphs := []string{r.Counts() + "\n" + r.Caption(r.Len()-1)}
	if o.Note != "" {
		paragraphs = append(paragraphs, o.Note)
	}
	if o.Focus != nil && o.Focus.Text != "" {
		paragraphs = append(paragraphs, r.CiteFocus()+"\n"+o.Focus.Text)
	}
	paragraphs = append(paragraphs, o.Remarks...)
	if o.Prints != "" {
		paragraphs = append(paragraphs, o.Printed())
	}
	return words.Wrap(strings.Join(paragraphs, "\n\n"), "")
}
