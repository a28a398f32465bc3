package class

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"fmt"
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
		"open": r.open, "cells": r.cells, "tags": tags,
		"style":     func() template.CSS { return template.CSS(pageStyle) },
		"script":    func() template.JS { return template.JS(pageScript) },
		"scriptSum": func() string { return base64.StdEncoding.EncodeToString(sum[:]) },
	}).Parse(pageSource)
	if err != nil {
		return err
	}
	return page.Execute(w, s)
}

// tags returns what the table can be narrowed to that a student is part of, a line each.
func tags(r Row) string {
	tags := []string{string(r.Status)}
	if r.Late {
		tags = append(tags, "late")
	}
	if r.Decided {
		tags = append(tags, "set by you")
	}
	if r.Section != "" {
		tags = append(tags, "section "+r.Section)
	}
	for _, l := range r.lessons() {
		if tried(l) && l.Status != judge.Pass {
			tags = append(tags, "failed "+l.ID)
		}
	}
	slices.Sort(tags)
	return strings.Join(tags, "\n")
}

// A cell is one lesson's score in the table.
type cell struct {
	Score         string
	Tried, Passed bool
}

func (r *run) cells(row Row) (cells []cell) {
	for _, score := range row.lessonScores(len(r.Settings.Lessons)) {
		cells = append(cells, cell{Score: score})
	}
	for i, l := range row.lessons() {
		cells[i].Tried = tried(l)
		cells[i].Passed = l.Status == judge.Pass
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
	Failure *judge.Verdict
	Files   []listing
}

// A listing is a file in three parts, of which the middle one is the line of the mend.
type listing struct{ Name, Numbers, Before, Marked, After string }

// open reads a student's lessons from disk, so that memory holds only one student's.
func (r *run) open(row Row) (lessons []openLesson, err error) {
	rec, err := r.out.readRecord(r.after.Students[row.Number-1].Record)
	if err != nil {
		return nil, err
	}
	for _, l := range rec.Row.lessons() {
		o := openLesson{Lesson: l}
		if failure, failed := l.Failure(); failed {
			o.Failure = &failure
		}
		for _, file := range rec.Work.Lessons[l.ID].Files {
			if l.Status != grade.Todo {
				o.Files = append(o.Files, list(file, l.Mend))
			}
		}
		lessons = append(lessons, o)
	}
	return lessons, nil
}

func list(file source.File, mend *grade.Mend) listing {
	lines := slices.Collect(strings.Lines(words.Plain(strings.ReplaceAll(string(file.Data), "\r", ""))))
	from, to := 0, 0
	if mend != nil && mend.File == file.Name && mend.Line >= 1 && mend.Line <= len(lines) {
		from = mend.Line - 1
		to = mend.Line
	}
	var numbers strings.Builder
	for i := range lines {
		fmt.Fprintln(&numbers, i+1)
	}
	return listing{file.Name, numbers.String(), strings.Join(lines[:from], ""), strings.Join(lines[from:to], ""), strings.Join(lines[to:], "")}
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
