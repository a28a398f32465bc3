package class

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"strings"

	"eightqueens/tools/words"
)

//go:embed page.html
var pageSource string

func (s *Summary) writePage(w io.Writer) error {
	page, err := template.New(reportFile).Funcs(template.FuncMap{"count": words.Count, "wrap": words.Wrap, "diff": diffLines}).Parse(pageSource)
	if err != nil {
		return err
	}
	return page.Execute(w, s)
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
