// Package finding says where a learner's code goes wrong, and why.
//
// The best finding is a change that package mend has tried. Where there is none, the shape
// of the code and the course of the failing call can still show a fault. This package knows
// Go and backtracking, and nothing of any exercise. It says only what is true of the code.
package finding

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"eightqueens/tools/internal/mark/mend"
	"eightqueens/tools/internal/source"
	"eightqueens/tools/words"
)

// A Finding is a line of the learner's, and what there is to say about it.
type Finding struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
	Kind   string `json:"kind"`
	Text   string `json:"text"`
	Code   string `json:"code"`             // the line, without its indent
	Change string `json:"change,omitempty"` // to code that does not compile; any other would spoil the lesson
}

// An Explanation is all that is known of a failure.
type Explanation struct {
	mend.Result
	Findings []Finding // the one to show comes first
}

// most is the number of findings that are kept.
const most = 4

// Explain searches for a change, and for what else can be said. An error is never the learner's fault.
func Explain(ctx context.Context, req mend.Request) (Explanation, error) {
	c := examine(ctx, req)
	req.Depth = c.depth()
	result, err := mend.Find(ctx, req)
	if err != nil {
		return Explanation{}, err
	}
	if result.Mend != nil {
		return Explanation{result, []Finding{ofChange(result.Mend)}}, nil
	}

	var findings []Finding
	if result.Partial != nil {
		findings = append(findings, ofChange(result.Partial))
	}
	changes := func(named bool) (found []Finding) {
		for _, suspect := range result.Suspects {
			if named == (suspect.Kind != "") {
				found = append(found, ofChange(suspect))
			}
		}
		return found
	}
	// A crash shows where a fault tells, which is not always where it lies.
	if c.failure.Fault == nil {
		findings = slices.Concat(findings, c.certain(), changes(true), c.named(), c.lastingMarks(), c.earlyReturns(), changes(false))
	} else {
		findings = slices.Concat(findings, c.powers(), changes(true), changes(false), c.named())
	}
	if findings == nil {
		findings = c.likely()
	}
	return Explanation{result, distinct(findings)}, c.err
}

// distinct keeps the first finding on each line.
func distinct(findings []Finding) []Finding {
	seen := map[source.Position]bool{}
	findings = slices.DeleteFunc(findings, func(f Finding) bool {
		at := source.Position{File: f.File, Line: f.Line}
		again := seen[at]
		seen[at] = true
		return again
	})
	return findings[:min(len(findings), most)]
}

// At returns the finding on a line of some files, or none if they have no such line.
func At(files []source.File, at source.Position, kind, text string) []Finding {
	for _, f := range files {
		lines := strings.Split(string(f.Data), "\n")
		if f.Name == at.File && at.Line >= 1 && at.Line <= len(lines) {
			line := strings.TrimRight(lines[at.Line-1], " \t\r")
			code := strings.TrimLeft(line, " \t")
			return []Finding{{File: at.File, Line: at.Line, Column: len(line) - len(code) + 1, Kind: kind, Text: words.Plain(text), Code: words.Plain(code)}}
		}
	}
	return nil
}

// ofChange words a change. It never gives away an edit to the algorithm.
func ofChange(c *mend.Change) Finding {
	place := c.Cause
	if c.Effect == mend.Passes {
		place = c.Places[0]
	}
	f := Finding{File: place.File, Line: place.Line, Column: place.Column, Code: place.Text, Kind: cmp.Or(c.Kind, "slip")}
	note := c.Note
	if place == c.Cause {
		note = strings.TrimSpace(c.About + " " + c.Note)
	}
	if c.Effect == mend.Passes {
		f.Text = strings.TrimSpace(mendClaim(c) + " " + note)
	} else {
		f.Text = strings.TrimSpace(note + " " + claim(c, place))
	}
	if c.Kind == mend.Compile && (c.Effect != mend.Passes || c.Edits == 1) {
		f.Change = c.Excerpt
	}
	return f
}

// mendClaim says all that is known of a mend.
func mendClaim(c *mend.Change) string {
	first := c.Places[0]
	oneLine := !slices.ContainsFunc(c.Places, func(p mend.Place) bool { return p.File != first.File || p.Line != first.Line })
	switch {
	case c.Edits == 1 && first.From == first.To:
		return "One small addition after this line makes every check pass."
	case c.Edits == 1:
		return "One small change to this line makes every check pass."
	case oneLine:
		return "Two small changes at this line make every check pass."
	}
	return "A small change at each of these lines makes every check pass."
}

// claim says what any other change does. Place is the one that the learner is shown.
func claim(c *mend.Change, place mend.Place) string {
	change := "A small change to this line"
	switch {
	case place != c.Places[0]:
		change = "Mending that"
	case len(c.Places) > 1:
		change = "A small change here, with another that goes with it,"
	case place.From == place.To:
		change = "A small addition after this line"
	}
	switch c.Effect {
	case mend.AllWritten:
		return change + " makes all that you have written pass. The rest is still to write."
	case mend.Past:
		return change + " gets your code past this failure. Something else is still wrong after that."
	case mend.Towards:
		return change + " is one of a few that, together, make every check pass."
	case mend.Compiles:
		return "With this change, your code compiles."
	case mend.FewerErrors:
		return "The compiler has more to say after this change."
	}
	return change + " makes your answers more like the right ones. More is needed to pass."
}
