package profile

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"
	"unicode/utf8"

	"eightqueens/tools/words"
)

// How much a reader is shown. The JSON form has it all.
const (
	shownLevels   = 40
	shownLoops    = 3
	shownProgress = 5
)

// Sides returns p, and any profile that is set beside it.
func (p *Profile) Sides() []*Profile {
	if p.Vs == nil {
		return []*Profile{p}
	}
	return []*Profile{p, p.Vs}
}

// Where returns a place as a terminal or an editor can open it.
func (p *Profile) Where(at Place) string {
	return fmt.Sprintf("%s:%d", words.Plain(filepath.Join(p.Dir, at.File)), at.Line)
}

// Totals counts the calls and the steps.
func (p *Profile) Totals() string {
	text := words.Count(p.Steps, "step") + ", and no recursive call of its own"
	if p.Calls > 0 {
		text = words.Count(p.Calls, "call")
		if p.Recursive != nil {
			text += " of " + strings.Join(p.Recursive, " and ")
		}
		text += ", " + words.Count(p.Steps, "step")
	}
	if !p.Finished {
		return "As far as it was counted: " + text + "."
	}
	return text + "."
}

// A Row is some levels, and the calls that each side makes on them.
type Row struct {
	Levels string
	Bars   []Bar
}

// A Bar is a count, and its share of the largest.
type Bar struct {
	Count string
	Share float64
}

// Rows returns one for each level, or for each few if there are many.
func (p *Profile) Rows() (rows []Row) {
	depth := 0
	for _, side := range p.Sides() {
		depth = max(depth, len(side.Levels))
	}
	each := (depth + shownLevels - 1) / shownLevels
	largest := 1
	for from := 0; from < depth; from += each {
		to := min(from+each, depth)
		row := Row{Levels: fmt.Sprint(from)}
		if to > from+1 {
			row.Levels += fmt.Sprint("-", to-1)
		}
		for _, side := range p.Sides() {
			calls := side.callsOn(from, to)
			largest = max(largest, calls)
			row.Bars = append(row.Bars, Bar{words.Number(calls), float64(calls)})
		}
		rows = append(rows, row)
	}
	for _, row := range rows {
		for i := range row.Bars {
			row.Bars[i].Share /= float64(largest)
		}
	}
	return rows
}

func (p *Profile) callsOn(from, to int) (calls int) {
	for level := from; level < min(to, len(p.Levels)); level++ {
		calls += p.Levels[level]
	}
	return calls
}

// Share returns how many of its tests cut, from 0 to 1.
func (c Cut) Share() float64 { return float64(c.Cut) / float64(c.Tested) }

// Percent writes a share. It says 0% or 100% only if that is so.
func Percent(share float64) string {
	switch {
	case share > 0 && share < 0.01:
		return "<1%"
	case share < 1 && share > 0.99:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*share)
}

// Busiest returns the loops that turn most.
func (p *Profile) Busiest() []Loop { return p.Loops[:min(len(p.Loops), shownLoops)] }

// FirstLevels says how far a run that was stopped had got on each of them.
func (p *Profile) FirstLevels() (lines []string) {
	for level, at := range p.Progress[:min(len(p.Progress), shownProgress)] {
		choice := "choice " + words.Number(at.Choice)
		if at.Of > 0 {
			choice += " of " + words.Number(at.Of)
		}
		lines = append(lines, fmt.Sprintf("level %d was on %s, at %s", level, choice, p.Where(at.Place)))
	}
	return lines
}

// done returns the share of the tree that lies behind a run that was stopped, if all
// choices cost alike. It reports false if the first level does not say how many it has.
func (p *Profile) done() (share float64, known bool) {
	part := 1.0
	for _, at := range p.Progress {
		if at.Of == 0 {
			break
		}
		known = true
		part /= float64(at.Of)
		share += part * float64(at.Choice-1)
	}
	return share, known && p.Levels[0] == 1
}

// Remarks returns what there is to say of one side, beside its counts.
func (p *Profile) Remarks() (remarks []string) {
	if share, known := p.done(); known {
		remarks = append(remarks, "If all choices cost alike, it had done "+Percent(share)+" of its search.")
	}
	if slices.Contains(p.Inexact, "levels") && p.Finished {
		remarks = append(remarks, "The code starts goroutines, so a few calls may be counted on the wrong level.")
	}
	if p.borrows {
		remarks = append(remarks, "What an imported lesson does is counted only in the steps.")
	}
	if p.Calls > 0 {
		remarks = append(remarks, p.repeats())
	}
	return remarks
}

func (p *Profile) repeats() string {
	among := ""
	if p.Compared < p.Calls {
		among = " Only " + words.Number(p.Compared) + " calls were compared, to save time and memory."
	}
	switch {
	case p.Compared == 0:
		return "Repeats were not counted, as the calls could not be compared."
	case p.Repeats == 0:
		return "No call had the same arguments and state as an earlier one." + among
	}
	share := Percent(float64(p.Repeats) / float64(p.Compared))
	return fmt.Sprintf("%s (%s) had the same arguments and state as an earlier one.%s", words.Count(p.Repeats, "call"), share, among)
}

// Verdict sets the two sides against each other, or returns "" if there is only one.
func (p *Profile) Verdict() string {
	if p.Vs == nil {
		return ""
	}
	if !p.Finished || !p.Vs.Finished {
		return "The answers and the totals cannot be compared, as a call did not return."
	}
	text := fmt.Sprintf("Beside %s, %s takes %s steps", p.Vs.Target, p.Target, ratio(p.Steps, p.Vs.Steps))
	if p.Calls > 0 && p.Vs.Calls > 0 {
		text += ", and makes " + ratio(p.Calls, p.Vs.Calls) + " calls"
	}
	return text + ". " + verdicts[p.Answers]
}

var verdicts = map[Answers]string{
	Same:      "The two answers are the same.",
	Reordered: "The two answers hold the same things, in another order.",
	Different: "The two answers differ.",
	Unknown:   "The call returns nothing and changes no argument, so there are no answers to compare.",
}

// ratio words one count against another, to go before their noun.
func ratio(mine, theirs int) string {
	switch times := float64(mine) / float64(max(theirs, 1)); {
	case mine == theirs:
		return "just as many"
	case times >= 10:
		return words.Number(int(times+0.5)) + " times the"
	case times > 1:
		return fmt.Sprintf("%.2f times the", times)
	case times < 0.01:
		return "1/" + words.Number(theirs/max(mine, 1)) + " of the"
	default:
		return Percent(times) + " of the"
	}
}

// Text returns the profile for a terminal or a pipe.
func (p *Profile) Text() string {
	var paragraphs []string
	for _, side := range p.Sides() {
		paragraphs = append(paragraphs, words.Wrap(side.Target+": "+words.Clip(p.Call, 120)+" "+side.Ending+"\n"+side.Totals(), ""))
	}
	paragraphs = append(paragraphs, p.chart())
	for _, side := range p.Sides() {
		of := ""
		if p.Vs != nil {
			of = " of " + side.Target
		}
		paragraphs = append(paragraphs, side.cutTable(of), side.loopTable(of), side.progress(of), side.remarkText(p.Vs != nil))
	}
	if p.Vs != nil {
		paragraphs = append(paragraphs, words.Wrap(p.Verdict(), ""))
	}
	return strings.Join(slices.DeleteFunc(paragraphs, func(text string) bool { return text == "" }), "\n")
}

// chart draws the calls on each level.
func (p *Profile) chart() string {
	rows := p.Rows()
	if rows == nil {
		return ""
	}
	width := 40 / len(p.Sides())
	lines := []string{"level"}
	for _, side := range p.Sides() {
		lines[0] += "\tcalls\t" + padded(words.Clip(side.Target, width), width)
	}
	for _, row := range rows {
		line := row.Levels
		for _, b := range row.Bars {
			line += "\t" + b.Count + "\t" + padded(bar(b.Share, width), width)
		}
		lines = append(lines, line+"\t")
	}
	lines[0] += "\t"
	return table(lines)
}

// bar draws a share of a width, in eighths of a character. Only nothing is drawn as nothing.
func bar(share float64, width int) string {
	eighths := int(share*float64(8*width) + 0.5)
	if share > 0 {
		eighths = max(eighths, 1)
	}
	return strings.Repeat("█", eighths/8) + []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}

func padded(text string, width int) string {
	return text + strings.Repeat(" ", width-utf8.RuneCountInString(text))
}

// table aligns the cells that end in a tab to the right.
func table(lines []string) string {
	var b strings.Builder
	w := tabwriter.NewWriter(&b, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(w, strings.Join(lines, "\n"))
	_ = w.Flush() // a builder cannot fail
	text := ""
	for line := range strings.Lines(b.String()) {
		text += strings.TrimRight(line, " \n") + "\n"
	}
	return text
}

func (p *Profile) cutTable(of string) string {
	if len(p.Cuts) == 0 {
		return ""
	}
	lines := []string{"cut\ttested\tshare\t  the cuts" + of}
	for _, c := range p.Cuts {
		lines = append(lines, fmt.Sprintf("%s\t%s\t%s\t  %s  %s is %t", words.Number(c.Cut), words.Number(c.Tested), Percent(c.Share()), p.Where(c.Place), untab(c.Code), c.When))
	}
	return table(lines)
}

func (p *Profile) loopTable(of string) string {
	if len(p.Loops) == 0 {
		return ""
	}
	lines := []string{"turns\t  the busiest loops" + of}
	for _, l := range p.Busiest() {
		lines = append(lines, fmt.Sprintf("%s\t  %s  %s", words.Number(l.Turns), p.Where(l.Place), untab(l.Code)))
	}
	return table(lines)
}

func untab(code string) string { return strings.ReplaceAll(code, "\t", " ") }

func (p *Profile) progress(of string) string {
	if p.Progress == nil {
		return ""
	}
	return "When the search" + of + " was stopped:\n  " + strings.Join(p.FirstLevels(), "\n  ") + "\n"
}

func (p *Profile) remarkText(named bool) string {
	text := strings.Join(p.Remarks(), " ")
	if text == "" {
		return ""
	}
	if named {
		text = p.Target + ": " + text
	}
	return words.Wrap(text, "")
}
