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

	"eightqueens/tools/grade"
	"eightqueens/tools/judge"
	"eightqueens/tools/report"
	"eightqueens/tools/submission"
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

func (s *Summary) writePage(w io.Writer) error {
	sum := sha256.Sum256([]byte(pageScript))
	page, err := template.New(reportFile).Funcs(template.FuncMap{
		"count": words.Count, "wrap": words.Wrap, "diff": diffLines, "points": points, "open": s.open, "label": report.Label,
		"style":     func() template.CSS { return template.CSS(pageStyle) },
		"script":    func() template.JS { return template.JS(pageScript) },
		"scriptSum": func() string { return base64.StdEncoding.EncodeToString(sum[:]) },
	}).Parse(pageSource)
	if err != nil {
		return err
	}
	return page.Execute(w, s)
}

// HasSections reports whether the roster has given anyone a section.
func (s *Summary) HasSections() bool {
	return slices.ContainsFunc(s.Lines, func(l *Line) bool { return l.Section != "" })
}

// Tags returns what the table can be narrowed to that a student is part of, a line each.
func (s *Summary) Tags(l *Line) string {
	tags := []string{string(l.Status)}
	for tag, fits := range map[string]bool{"late": l.Late, "set by you": l.Decided, "section " + l.Section: l.Section != ""} {
		if fits {
			tags = append(tags, tag)
		}
	}
	for i, lesson := range s.Lessons {
		if l.Tried[i] && !l.Passed[i] {
			tags = append(tags, "failed "+lesson.ID())
		}
	}
	slices.Sort(tags)
	return strings.Join(tags, "\n")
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
func (s *Summary) open(line *Line) (lessons []openLesson, err error) {
	if s.outcomes[line.Student].Work == noWork {
		return nil, nil
	}
	r, err := s.out.recall(line.Student)
	if err != nil || r.Result == nil {
		return nil, err
	}
	for _, l := range r.Result.Lessons {
		o := openLesson{Lesson: l}
		if failure, failed := l.Failure(); failed {
			o.Failure = &failure
		}
		for _, file := range r.files(l.ID) {
			if l.Status != grade.Todo {
				o.Files = append(o.Files, list(file, l.Mend))
			}
		}
		lessons = append(lessons, o)
	}
	return lessons, nil
}

func list(file submission.File, mend *grade.Mend) listing {
	lines := slices.Collect(strings.Lines(words.Plain(strings.ReplaceAll(string(file.Data), "\r", ""))))
	from, to := 0, 0
	if mend != nil && mend.File == file.Name && mend.Line >= 1 && mend.Line <= len(lines) {
		from, to = mend.Line-1, mend.Line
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
		class := map[byte]string{'+': "added", '-': "removed"}[text[0]]
		if text[0] == '@' || strings.HasPrefix(text, "--- a/") || strings.HasPrefix(text, "+++ b/") {
			class = "faint"
		}
		lines = append(lines, diffLine{class, text})
	}
	return lines
}

// A Bin is one bar of the spread of scores.
type Bin struct {
	Label    string
	Students int
	Height   int // as a percentage of the tallest
}

// Spread counts the scores in steps of ten percent. Full marks have their own bin.
func (s *Summary) Spread() []Bin {
	const rounding = 1e-9
	bins, tallest := make([]Bin, 11), 1
	for _, score := range s.scores() {
		bin := &bins[min(10, int(10*score/s.Max+rounding))]
		bin.Students++
		tallest = max(tallest, bin.Students)
	}
	for i := range bins {
		bins[i].Label, bins[i].Height = fmt.Sprintf("%d+", 10*i), 100*bins[i].Students/tallest
	}
	bins[10].Label = "100"
	return bins
}
