//go:build browser

package page

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/dev/browsertest"
	"eightqueens/tools/internal/show/queens"
	"eightqueens/tools/internal/show/replaytest"
)

type tab struct{ browsertest.Tab }

// open shows r.
func open(t *testing.T, r *queens.Replay) tab { return openPage(t, written(t, r)) }

func openPage(t *testing.T, page string) tab {
	path := filepath.Join(t.TempDir(), "replay.html")
	require.NoError(t, os.WriteFile(path, []byte(page), 0o600))

	p := tab{browsertest.Open(t, path)}
	p.Do(chromedp.Poll[chromedp.Void](`document.querySelector("#position").textContent`, chromedp.WithPollingTimeout(0)))
	return p
}

func (p tab) picture() string { return p.Eval(`document.querySelector("canvas").toDataURL()`) }

func (p tab) waitForPause() {
	p.Do(chromedp.Poll[chromedp.Void](`document.querySelector("#play").textContent == "Play"`, chromedp.WithPollingTimeout(0)))
}

func TestBrowserStepsByKeyAndMouse(t *testing.T) {
	p := open(t, replaytest.Corpus(t, "02-recursive/right-closure-with-prints", 4))
	assert.Equal(t, "step 0 of 95", p.Text("#position"))

	p.Press(kb.ArrowDown, kb.ArrowRight, kb.ArrowRight)
	assert.Equal(t, `It tests (1,1): attacked by (0,0) along the \ diagonal.`, p.Text("#caption"))
	assert.Equal(t, "3|1|0", p.Text(".totals dd"))
	assert.Equal(t, "1", p.Count("#board .queen"))
	assert.Equal(t, "1", p.Count("#board .ring"))
	assert.Equal(t, "5", p.Count("#board .attacked"), "six, less the one being tested")
	assert.Equal(t, "if safety.Safe(q, row) {", p.Text("#source [aria-current]"))
	assert.Equal(t, "Solve(n=4)|try(row=0)|try(row=1)", p.Text("#stack li > :first-child"))
	early := p.picture()

	p.Click("#next")
	assert.Equal(t, "Solution 1: [1 3 0 2].", p.Text("#caption"))
	assert.Equal(t, "4", p.Count("#board .queen.good"))
	assert.NotEqual(t, early, p.picture(), "the tree grows")
	p.Press("nn")
	assert.Equal(t, "Solution 2: [2 0 3 1].", p.Text("#caption"))

	p.Click("#scrubber")
	assert.Regexp(t, `step 4[78] of`, p.Text("#position"))
	p.Click("#restart")
	for range 5 {
		p.Click("#forward")
	}
	p.Click("#back")
	assert.Equal(t, early, p.picture(), "and shrinks again")

	p.Press("++++++ ")
	p.waitForPause()
	assert.Equal(t, "60|16|2", p.Text(".totals dd"))
}

func TestBrowserOpensAtTheWrongStep(t *testing.T) {
	p := open(t, replaytest.Corpus(t, "05-iterative/wrong-cursor-next-not-reset", 0))
	assert.Equal(t, "step 14 of 24", p.Text("#position"))
	assert.Contains(t, p.Text("#notice p"), "(2,1) below [0 3] is safe")
	assert.Equal(t, "1", p.Count("#board rect.want"))
	assert.Equal(t, "0|3|–|–", p.Text("#cursors b"))

	p.Press(kb.Home, "++++++ ")
	p.waitForPause()
	assert.Equal(t, "step 14 of 24", p.Text("#position"), "playing stops there")
	p.Press(kb.End, "w")
	assert.Equal(t, "step 14 of 24", p.Text("#position"))
	p.Click("[popovertarget=check]")
	assert.Contains(t, p.Text(":popover-open"), "It missed [1 3 0 2]")
}

func TestBrowserShowsMarkupAsText(t *testing.T) {
	p := open(t, marked(t))
	for _, selector := range []string{"#source", "#prints", "#caption", "#check"} {
		assert.Contains(t, p.Text(selector), markup, selector)
	}
	assert.Equal(t, "0", p.Count("#planted"))
}

func TestBrowserPlaysEightQueensOnAnyScreen(t *testing.T) {
	p := open(t, replaytest.Record(t, "02-recursive", nil, 8))
	p.Press("n")
	assert.Equal(t, "876|113|1", p.Text(".totals dd"))
	p.Press(kb.End, "ppz++++++ ")
	p.waitForPause()
	assert.Equal(t, "15,720|2,056|92", p.Text(".totals dd"))
	assert.Equal(t, "true", p.Eval(`document.querySelectorAll("*").length < 600`), "the document does not grow with the search")

	for _, size := range [][2]int64{{1024, 768}, {1280, 720}, {1920, 1080}, {390, 844}} {
		p.Do(chromedp.EmulateViewport(size[0], size[1]))
		p.WaitForPaint()
		assert.Equal(t, "true", p.Eval(`document.documentElement.scrollWidth <= innerWidth`), size)
		assert.Equal(t, fmt.Sprint(size[0] > size[1]), p.Eval(`document.documentElement.scrollHeight <= innerHeight`), size)
	}

	background := func(scheme string) string {
		_, err := chromedp.Call(p.Ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
		})
		require.NoError(t, err)
		p.WaitForPaint()
		return p.Eval(`getComputedStyle(document.body).backgroundColor`)
	}
	dark := background("dark")
	assert.NotEqual(t, dark, background("light"))
	tree := p.picture()
	p.Press("t")
	assert.Equal(t, dark, background("light"), "the key overrides the system")
	assert.NotEqual(t, tree, p.picture())
}
