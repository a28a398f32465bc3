//go:build browser

package page

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/show/replaytest"
	"eightqueens/tools/internal/show/trace"
)

func openTrace(t *testing.T, recorded *trace.Trace) (p tab, size int) {
	var b strings.Builder
	require.NoError(t, Write(&b, recorded))
	return openPage(t, b.String()), b.Len()
}

// stepTo steps on until the current line holds text, and returns the cells that it uses.
func (p tab) stepTo(text string) string {
	for range 300 {
		if p.Press(kb.ArrowRight); strings.Contains(p.Text("#source [aria-current]"), text) {
			return p.Eval(`[...document.querySelectorAll("td.touched")].map((td) => [td.parentNode.rowIndex - 1, td.cellIndex - 1, td.textContent]).join(" ")`)
		}
	}
	p.Fatalf("no step is at %q", text)
	return ""
}

// fitsPhones requires the caption to be in sight and uncovered on small screens.
func (p tab) fitsPhones() {
	for _, size := range [][2]int64{{390, 664}, {844, 390}} {
		p.Do(chromedp.EmulateViewport(size[0], size[1]))
		p.WaitForPaint()
		assert.Equal(p, "true", p.Eval(`document.documentElement.scrollWidth <= innerWidth`), size)
		assert.Equal(p, "caption,caption", p.Eval(`((r) => [r.top + 6, r.bottom - 6].map((y) => document.elementFromPoint(r.left + 20, y)?.id))(document.querySelector("#caption").getBoundingClientRect())`), size)
	}
}

func TestBrowserShowsAMissingUndo(t *testing.T) {
	p, _ := openTrace(t, replaytest.FailingTrace(t, replaytest.Changed(t, "12-permutations", "left[value]++ ", ""), "Permutations([]int{1, 2})"))
	assert.Contains(t, p.Text("#caption"), "left[2] was 1 on entry and is 0 on return")
	assert.Equal(t, "left on entry|left on return", p.Text(".pair:first-of-type figcaption, .words + .pair figcaption, .pair:has(.pairs) figcaption"))
	assert.Equal(t, "2:1|2:0", p.Text(".pairs td.changed"))
	assert.Equal(t, "2", p.Count("#rows .mark.left"))
	assert.Equal(t, "1|1|1|1", p.Text("#levels li"))
	p.Click("#rows li:first-child")
	assert.Equal(t, "Call Permutations(items=[1 2]).", p.Text("#caption"))
	p.fitsPhones()
}

func TestBrowserShowsAWrongBox(t *testing.T) {
	p, _ := openTrace(t, replaytest.Trace(t, []byte(`func inBox(g [9][9]int, r, c, d int) bool {
	for i := range 9 {
		if g[r/3*3+i/3][r/3*3+i%3] == d {
			return true
		}
	}
	return false
}`), "inBox([9][9]int{3: {3: 8}}, 4, 7, 8)"))
	assert.Equal(t, "81", p.Count(".boxed td"))
	assert.Equal(t, "3,3,8", p.stepTo("== d"), "the cell is in another box than column 7")
}

func TestBrowserShowsAWrongWordSearch(t *testing.T) {
	p, _ := openTrace(t, replaytest.Trace(t, []byte(`func spells(grid []string, word string, r, c, i int) bool {
	if i == len(word) {
		return true
	}
	if c < 0 || c == len(grid[0]) || grid[r][c] != word[i] {
		return false
	}
	return spells(grid, word, r, c+1, i+1) || spells(grid, word, r, c-1, i+1)
}`), `spells([]string{"ab", "cd"}, "aba", 0, 0, 0)`))
	first := p.stepTo("!= word[i]")
	assert.Contains(t, first, "0,0,a")
	p.stepTo("!= word[i]")
	p.stepTo("!= word[i]")
	assert.Contains(t, p.stepTo("!= word[i]"), "0,0,a", "the same cell again")
	assert.Equal(t, "3", p.Count("#rows .open"))
}

func TestBrowserPlaysALongRunOfAPastedFile(t *testing.T) {
	p, size := openTrace(t, replaytest.Trace(t, []byte(`package main

// `+markup+`
func fib(n int, tag string) int {
	if n < 2 {
		return n
	}
	return fib(n-1, tag) + fib(n-2, tag)
}

func main() { println(fib(22, "`+markup+`")) }`), ""))
	assert.Less(t, size, 5<<20)
	assert.Contains(t, p.Text("#notice"), "are left out")
	p.Press("n")
	assert.Contains(t, p.Text("#caption"), "just as in step")
	assert.Contains(t, p.Text("#variables"), markup)
	p.Press(kb.End, kb.ArrowUp, kb.ArrowUp)
	assert.Contains(t, p.Text("#rows [aria-current]"), "= 17711")
	assert.Equal(t, "0", p.Count("#planted"))
	assert.Equal(t, "true", p.Eval(`document.querySelectorAll("*").length < 1200`), "the document does not grow with the run")
}

func TestBrowserKeepsTheStepsOfALoopThatKeepsVisiting(t *testing.T) {
	source := replaytest.Changed(t, "05-iterative", "visit(queens)", "for row >= 0 {\nvisit(queens)\n}")
	p := open(t, replaytest.Record(t, "05-iterative", source, 4))
	assert.Contains(t, p.Text("#notice"), "This loop never ends (iterative.go:")
	assert.NotContains(t, p.Text("#notice"), "crash")
	p.Press(kb.Home, "n")
	assert.Equal(t, "Solution 1: [1 3 0 2].", p.Text("#caption"))

	at := p.Text("#position")
	assert.Equal(t, "true", p.Eval(`document.querySelector("#next").ariaDisabled`))
	p.Click("#next")
	assert.Equal(t, at, p.Text("#position"), "a greyed button does nothing")
	p.fitsPhones()
}

func TestBrowserNamesAColumnBeyondTheBoard(t *testing.T) {
	p := open(t, replaytest.Record(t, "05-iterative", replaytest.Changed(t, "05-iterative", "row--", ""), 4))
	assert.Equal(t, "Test (2,5): off the board.", p.Text("#caption"))
	assert.Contains(t, strings.Split(p.Text("#board text"), "|"), "5")
	assert.Contains(t, p.Text("#notice"), "never ends")
}
