package class

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"html/template"
	"io"
	"slices"
	"strings"

	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/internal/mark/report"
	"eightqueens/tools/internal/source"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

var (
	//go:embed page.html
	pageSource string
	//go:embed page.css
	pageStyle string
	//go:embed page.js
	pageScript string
)

func (r *run) writePage(w io.Writer, s *Summary) error {
	sum := sha256.Sum256([]byte(pageScript))
	page, err := template.New(reportFile).Funcs(template.FuncMap{
		"count": words.Count, "wrap": words.Wrap, "diff": diffLines, "points": points, "label": report.Label,
		"open": r.open, "cells": r.cells, "tags": tagLines, "filters": filters, "join": strings.Join, "student": s.student,
		"style":     func() template.CSS { return template.CSS(pageStyle) },
		"script":    func() template.JS { return template.JS(pageScript) },
		"scriptSum": func() string { return base64.StdEncoding.EncodeToString(sum[:]) },
	}).Parse(pageSource)
	if err != nil {
		return err
	}
	return page.Execute(w, s)
}

// A tag is something that the table can be narrowed to.
type tag struct{ Kind, Name string }

// tagKinds are in the order of the filter's menu.
var tagKinds = []string{"Status", "Work", "Section", "Lesson", "Mistake"}

// tags returns those that a student has.
func tags(r Row) []tag {
	tags := []tag{{"Status", string(r.Status)}}
	add := func(has bool, kind, name string) {
		if has {
			tags = append(tags, tag{kind, name})
		}
	}
	add(r.ToSettle(), "Status", "to settle")
	add(r.Late, "Status", "late")
	add(r.Decided, "Status", "set by you")
	add(r.Verbatim != nil, "Work", "the reference’s code")
	add(r.Identical != nil, "Work", "identical to another’s")
	add(r.Section != "", "Section", "section "+r.Section)
	for _, l := range r.lessons() {
		failure, failed := l.Failure()
		add(l.Mend != nil, "Work", "near miss")
		add(tried(l) && l.Status != judge.Pass, "Lesson", "failed "+l.ID)
		add(failed, "Mistake", l.ID+": "+report.Label(failure))
	}
	return tags
}

// tagLines returns the names of a student's tags, a line each.
func tagLines(r Row) string {
	var names []string
	for _, t := range tags(r) {
		names = append(names, t.Name)
	}
	return strings.Join(names, "\n")
}

// A filter is a part of the filter's menu.
type filter struct {
	Kind  string
	Names []string
}

// filters returns the tags that anyone has, by kind.
func filters(rows []Row) (menu []filter) {
	names := map[string][]string{}
	for _, row := range rows {
		for _, t := range tags(row) {
			names[t.Kind] = append(names[t.Kind], t.Name)
		}
	}
	for _, kind := range tagKinds {
		if all := names[kind]; all != nil {
			slices.Sort(all)
			menu = append(menu, filter{kind, slices.Compact(all)})
		}
	}
	return menu
}

// student returns the row of one who is in the class.
func (s *Summary) student(id string) Row {
	return s.Rows[slices.IndexFunc(s.Rows, func(r Row) bool { return r.Student == id })]
}

// A cell is one lesson's score in the table.
type cell struct {
	Score         string
	Tried, Passed bool
	Unchosen      bool
}

func (r *run) cells(row Row) (cells []cell) {
	for _, score := range row.lessonScores(len(r.Settings.Lessons)) {
		cells = append(cells, cell{Score: score})
	}
	for i, l := range row.lessons() {
		cells[i].Tried = tried(l)
		cells[i].Passed = l.Status == judge.Pass
		cells[i].Unchosen = slices.Contains(row.unchosen, l.ID)
	}
	return cells
}

// Isolated returns Who, such that a name that runs from right to left stays before the id.
func (c Change) Isolated() string {
	if i := strings.LastIndex(c.Who, " ("); i >= 0 {
		return "\u2068" + c.Who[:i] + "\u2069" + c.Who[i:]
	}
	return c.Who
}

// An openLesson is a lesson as the page of one student has it.
type openLesson struct {
	grade.Lesson
	Failure  *judge.Verdict
	Files    []listing
	Unchosen bool // so Files has every version
}

// A listing is a file, with the lines of its mend marked.
type listing struct {
	Name  string
	Lines []codeLine
}

type codeLine struct {
	Text   string
	Marked bool
}

// open reads a student's lessons from disk, so that memory holds only one student's.
func (r *run) open(row Row) (lessons []openLesson, err error) {
	rec, err := r.out.readRecord(r.after.Students[row.Number-1].Record)
	if err != nil {
		return nil, err
	}
	for _, l := range rec.Row.lessons() {
		sent := rec.Work.Lessons[l.ID]
		o := openLesson{Lesson: l, Unchosen: sent.Problem != ""}
		if failure, failed := l.Failure(); failed {
			o.Failure = &failure
		}
		for _, file := range slices.Concat(sent.Files, sent.Versions) {
			if l.Status != grade.Todo {
				o.Files = append(o.Files, list(file, l.Mend))
			}
		}
		lessons = append(lessons, o)
	}
	return lessons, nil
}

func list(file source.File, mend *grade.Change) listing {
	marked := map[int]bool{}
	if mend != nil {
		for _, place := range mend.Places {
			if place.File == file.Name {
				marked[place.Line] = true
			}
		}
	}
	l := listing{Name: words.Plain(file.Name)}
	for text := range strings.Lines(words.Plain(strings.ReplaceAll(string(file.Data), "\r", ""))) {
		l.Lines = append(l.Lines, codeLine{text, marked[len(l.Lines)+1]})
	}
	return l
}

// A diffLine is a line of a diff, and the class that colours it.
type diffLine struct{ Class, Text string }

func diffLines(diff string) (lines []diffLine) {
	for text := range strings.Lines(words.Plain(strings.ReplaceAll(diff, "\r", ""))) {
		class := ""
		switch {
		case text[0] == '@', strings.HasPrefix(text, "--- a/"), strings.HasPrefix(text, "+++ b/"):
			class = "faint"
		case text[0] == '+':
			class = "added"
		case text[0] == '-':
			class = "removed"
		}
		lines = append(lines, diffLine{class, text})
	}
	return lines
}
