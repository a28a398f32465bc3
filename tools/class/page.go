package class

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"

	"eightqueens/tools/words"
)

//go:embed page.html
var pageSource string

func (s *Summary) writePage(w io.Writer) error {
	page, err := template.New(reportFile).Funcs(template.FuncMap{"count": words.Count, "wrap": words.Wrap}).Parse(pageSource)
	if err != nil {
		return err
	}
	return page.Execute(w, s)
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
