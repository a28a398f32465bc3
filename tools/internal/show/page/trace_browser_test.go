//go:build browser

package page

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/dev/browsertest"
	"eightqueens/tools/internal/show/profile"
	"eightqueens/tools/internal/show/replaytest"
	"eightqueens/tools/internal/show/trace"
	"eightqueens/tools/judge"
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
	assert.Equal(t, "1|1|1", p.Text("#levels li"))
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
	assert.Equal(t, "It tests (2,5): off the board.", p.Text("#caption"))
	assert.Contains(t, strings.Split(p.Text("#board text"), "|"), "5")
	assert.Contains(t, p.Text("#notice"), "never ends")
}

const subsets = `func f(n int) {
	taken := make([]bool, n)
	var dfs func(from int)
	dfs = func(from int) {
		for i := from; i < n; i++ {
			if i == 2 {
				continue
			}
			taken[i] = true
			dfs(i + 1)
			taken[i] = false
		}
	}
	dfs(0)
}`

// waitFor waits until a script is true.
func (p tab) waitFor(script string) {
	require.False(p, p.Failed(), "it might never be")
	p.Do(chromedp.Poll[chromedp.Void](script, chromedp.WithPollingTimeout(0)))
}

// height returns how many lines the tree has.
func (p tab) height() string {
	return p.Eval(`document.querySelector("#rows ol").style.getPropertyValue("--lines")`)
}

func TestBrowserFindsFoldsAndKeepsItsPlace(t *testing.T) {
	p, _ := openTrace(t, replaytest.Trace(t, []byte(subsets), "f(12)"))
	assert.Equal(t, "2053", p.height())
	p.Click("#levels li:nth-child(2) button")
	assert.Equal(t, "14", p.height(), "f, the first call, and its twelve choices")
	p.Click("#rows li:nth-child(3) .fold")
	assert.Equal(t, "25", p.height())

	// A key that is sent this way types its letter too, which a real one does not.
	p.Press("/", kb.Backspace, "from=10, taken[9]", kb.Enter, kb.Enter, kb.Escape)
	assert.Equal(t, "2 of 256", p.Text("#found"))
	assert.Equal(t, "dfs(from=10, taken[9]=true)", p.Text("#rows [aria-current] mark"), "it is unfolded")
	p.Press("g", kb.Backspace, "1,234", kb.Enter)
	assert.Contains(t, p.Text("#position"), "step 1,234 of")

	height := p.height()
	p.waitFor(`location.hash.includes("step=1234")`)
	p.Do(chromedp.Reload())
	p.waitFor(`document.querySelector("#position").textContent`)
	assert.Contains(t, p.Text("#position"), "step 1,234 of")
	assert.Equal(t, "256 found", p.Text("#found"))
	assert.Equal(t, height, p.height())
}

// contrast is the least ratio of the tree's text to its panel.
const contrast = `(() => {
	const light = (colour) => colour.match(/[\d.]+/g).slice(0, 3).map((c) => ((c / 255 + 0.055) / 1.055) ** 2.4).reduce((sum, c, i) => sum + c * [0.2126, 0.7152, 0.0722][i], 0.05);
	const panel = light(getComputedStyle(document.querySelector("#tree")).backgroundColor);
	const texts = [...document.querySelectorAll("#rows span:not(.stem)")].map((span) => light(getComputedStyle(span).color));
	return Math.min(...texts.map((text) => Math.max(text / panel, panel / text)));
})()`

func TestBrowserTakesClicksAndKeysInTheTree(t *testing.T) {
	p, _ := openTrace(t, replaytest.Trace(t, []byte(subsets), "f(6)"))
	for range 2 {
		assert.Equal(t, "true", p.Eval("%s >= 4.5", contrast))
		p.Press("t")
	}
	p.Click("#rows li:nth-child(5) .choice")
	assert.Equal(t, "i == 2 is true, so this choice is refused.", p.Text("#caption"))
	assert.Equal(t, "refused by line 6: i == 2 is true", p.Text("#rows [aria-current] .mark"))
	p.Press(kb.ArrowDown)
	assert.Equal(t, "Call dfs(from=4).", p.Text("#caption"))

	p.Press(kb.Home)
	p.Click("#play")
	var x, y float64
	_, err := fmt.Sscan(p.Eval(`((r) => (r.right - 5) + " " + (r.top + 5))(document.querySelector("#rows li:nth-child(3) .choice").getBoundingClientRect())`), &x, &y)
	require.NoError(t, err)
	p.Do(chromedp.MouseEvent("mousePressed", x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	p.waitFor(fmt.Sprintf(`document.querySelector("#position").textContent != %q`, p.Text("#position")))
	p.Do(chromedp.MouseEvent("mouseReleased", x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	assert.Equal(t, "Call dfs(from=1).", p.Text("#caption"), "a step between the press and the release loses no click")

	p.Do(chromedp.EmulateViewport(390, 664))
	p.WaitForPaint()
	assert.Equal(t, "position,rows", p.Eval(`["position", "rows"].map((id) => ((r) => document.elementFromPoint(r.left + 10, r.top + Math.min(r.height / 2, 80))?.closest("[id]").id)(document.getElementById(id).getBoundingClientRect()))`))
}

func TestBrowserOpensAWrongAnswerOnItsValues(t *testing.T) {
	recorded := replaytest.FailingTrace(t, []byte(`func mark(grid *[20][20]int, name string) int {
	grid[19][19] = 7
	return 5
}`), `mark(&[20][20]int{}, "x"+strings.Repeat("語", 60))`)
	recorded.Fails(judge.Verdict{Message: "It is wrong."}, true)
	p, _ := openTrace(t, recorded)
	assert.Equal(t, "grid on entry|grid on return", p.Text("figcaption"))
	assert.Equal(t, "800", p.Count("#variables td"))
	assert.Equal(t, "0|7", p.Text("td.changed"))
	assert.Contains(t, p.Text("#variables .words"), "result5")
	assert.Contains(t, p.Text("#variables .words"), "語…語")
	assert.Equal(t, "return 5", p.Text("#source [aria-current]"))
	p.Press(kb.Home)
	assert.Equal(t, "= 5", p.Text("#rows .result"), "a result is shown before its call returns")
}

func TestBrowserShowsAProfile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "profile.html")
	place := profile.Place{File: "a.go", Line: 3, Code: markup}
	require.NoError(t, SaveProfile(path, &profile.Profile{
		Call: markup, Levels: []int{1, 4}, Cuts: []profile.Cut{{Place: place, Tested: 8, Cut: 2}}, Vs: &profile.Profile{Levels: []int{1, 8, 2}},
	}))
	p := tab{browsertest.Open(t, path)}
	assert.Equal(t, "12.5%,50%,12.5%,100%,25%", p.Eval(`[...document.querySelectorAll(".levels i")].map((bar) => bar.style.width)`))
	assert.Contains(t, p.Text(".cuts td"), "2|8|25%|"+markup)
	assert.Equal(t, "0", p.Count("#planted"))
}
