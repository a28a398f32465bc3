//go:build browser

// These tests drive the page in Chromium, and fail without it:
//
//	go test -tags browser ./tools/replay/page

package page

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/replay"
	"eightqueens/tools/replay/replaytest"
)

type tab struct {
	*testing.T
	ctx context.Context
}

// open shows r. The test fails if the page throws, logs an error or fetches anything.
func open(t *testing.T, r *replay.Replay) tab { return openPage(t, written(t, r)) }

func openPage(t *testing.T, page string) tab {
	path := filepath.Join(t.TempDir(), "replay.html")
	require.NoError(t, os.WriteFile(path, []byte(page), 0o600))

	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0)) // as root, Chromium starts no other way
	ctx, quit := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(quit)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)

	var mu sync.Mutex
	var faults []string
	require.NoError(t, chromedp.Listen(ctx, func(event any) {
		mu.Lock()
		defer mu.Unlock()
		switch e := event.(type) {
		case *runtime.EventExceptionThrown:
			faults = append(faults, e.ExceptionDetails.Exception.Description)
		case *log.EventEntryAdded:
			if e.Entry.Level == "error" {
				faults = append(faults, e.Entry.Text)
			}
		case *network.EventRequestWillBeSent:
			if url := e.Request.URL; !strings.HasSuffix(url, "/replay.html") && url != "data:," {
				faults = append(faults, "fetched "+url)
			}
		}
	}), "these tests need Chromium")
	t.Cleanup(func() {
		mu.Lock()
		defer mu.Unlock()
		assert.Empty(t, faults)
	})
	p := tab{t, ctx}
	p.do(chromedp.EmulateViewport(1280, 720), chromedp.Navigate("file://"+filepath.ToSlash(path)))
	p.do(chromedp.Poll[chromedp.Void](`document.querySelector("#position").textContent`, chromedp.WithPollingTimeout(0)))
	return p
}

func (p tab) do(actions ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	require.NoError(p, chromedp.Do(p.ctx, actions...))
}

func (p tab) press(keys ...string) { p.do(chromedp.KeyEvent(strings.Join(keys, ""))) }

func (p tab) click(id string) { p.do(chromedp.Click(chromedp.CSS(id))) }

// eval returns the value of a script, as a string.
func (p tab) eval(format string, args ...any) string {
	p.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[string]("String("+fmt.Sprintf(format, args...)+")"))
	require.NoError(p, err)
	return value
}

// text returns the text of each element that matches, joined by "|".
func (p tab) text(selector string) string {
	return p.eval(`[...document.querySelectorAll(%q)].map((e) => e.textContent.trim()).join("|")`, selector)
}

func (p tab) count(selector string) string {
	return p.eval(`document.querySelectorAll(%q).length`, selector)
}

func (p tab) picture() string { return p.eval(`document.querySelector("canvas").toDataURL()`) }

// waitForPaint lets the page hear of a new size or colour scheme, which it does
// only with its next frame.
func (p tab) waitForPaint() {
	p.eval(`(window.painted = false, requestAnimationFrame(() => requestAnimationFrame(() => { window.painted = true; })))`)
	p.do(chromedp.Poll[chromedp.Void](`window.painted`, chromedp.WithPollingTimeout(0)))
}

func (p tab) waitForPause() {
	p.do(chromedp.Poll[chromedp.Void](`document.querySelector("#play").textContent == "Play"`, chromedp.WithPollingTimeout(0)))
}

func TestBrowserStepsByKeyAndMouse(t *testing.T) {
	p := open(t, replaytest.Corpus(t, "02-recursive/right-closure-with-prints", 4))
	assert.Equal(t, "step 0 of 95", p.text("#position"))

	p.press(kb.ArrowDown, kb.ArrowRight, kb.ArrowRight)
	assert.Equal(t, `Test (1,1): attacked by (0,0) along the \ diagonal.`, p.text("#caption"))
	assert.Equal(t, "3|1|0", p.text(".totals dd"))
	assert.Equal(t, "1", p.count("#board .queen"))
	assert.Equal(t, "1", p.count("#board .ring"))
	assert.Equal(t, "5", p.count("#board .attacked"), "six, less the one being tested")
	assert.Equal(t, "if safety.Safe(q, row) {", p.text("#source [aria-current]"))
	assert.Equal(t, "Solve(n=4)|try(row=0)|try(row=1)", p.text("#stack li > :first-child"))
	early := p.picture()

	p.click("#next")
	assert.Equal(t, "Solution 1: [1 3 0 2].", p.text("#caption"))
	assert.Equal(t, "4", p.count("#board .queen.good"))
	assert.NotEqual(t, early, p.picture(), "the tree grows")
	p.press("nn")
	assert.Equal(t, "Solution 2: [2 0 3 1].", p.text("#caption"))

	p.click("#scrubber")
	assert.Regexp(t, `step 4[78] of`, p.text("#position"))
	p.click("#restart")
	for range 5 {
		p.click("#forward")
	}
	p.click("#back")
	assert.Equal(t, early, p.picture(), "and shrinks again")

	p.press("++++++ ")
	p.waitForPause()
	assert.Equal(t, "60|16|2", p.text(".totals dd"))
}

func TestBrowserOpensAtTheWrongStep(t *testing.T) {
	p := open(t, replaytest.Corpus(t, "05-iterative/wrong-cursor-next-not-reset", 0))
	assert.Equal(t, "step 14 of 24", p.text("#position"))
	assert.Contains(t, p.text("#notice p"), "(2,1) below [0 3] is safe")
	assert.Equal(t, "1", p.count("#board rect.want"))
	assert.Equal(t, "0|3|–|–", p.text("#cursors b"))

	p.press(kb.Home, "++++++ ")
	p.waitForPause()
	assert.Equal(t, "step 14 of 24", p.text("#position"), "playing stops there")
	p.press(kb.End, "w")
	assert.Equal(t, "step 14 of 24", p.text("#position"))
	p.click("[popovertarget=check]")
	assert.Contains(t, p.text(":popover-open"), "It missed [1 3 0 2]")
}

func TestBrowserShowsMarkupAsText(t *testing.T) {
	p := open(t, marked(t))
	for _, selector := range []string{"#source", "#prints", "#caption", "#check"} {
		assert.Contains(t, p.text(selector), markup, selector)
	}
	assert.Equal(t, "0", p.count("#planted"))
}

func TestBrowserPlaysEightQueensOnAnyScreen(t *testing.T) {
	p := open(t, replaytest.Record(t, "02-recursive", nil, 8))
	p.press("n")
	assert.Equal(t, "876|113|1", p.text(".totals dd"))
	p.press(kb.End, "ppz++++++ ")
	p.waitForPause()
	assert.Equal(t, "15,720|2,056|92", p.text(".totals dd"))
	assert.Equal(t, "true", p.eval(`document.querySelectorAll("*").length < 600`), "the document does not grow with the search")

	for _, size := range [][2]int64{{1024, 768}, {1280, 720}, {1920, 1080}, {390, 844}} {
		p.do(chromedp.EmulateViewport(size[0], size[1]))
		p.waitForPaint()
		assert.Equal(t, "true", p.eval(`document.documentElement.scrollWidth <= innerWidth`), size)
		assert.Equal(t, fmt.Sprint(size[0] > size[1]), p.eval(`document.documentElement.scrollHeight <= innerHeight`), size)
	}

	background := func(scheme string) string {
		_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
		})
		require.NoError(t, err)
		p.waitForPaint()
		return p.eval(`getComputedStyle(document.body).backgroundColor`)
	}
	dark := background("dark")
	assert.NotEqual(t, dark, background("light"))
	tree := p.picture()
	p.press("t")
	assert.Equal(t, dark, background("light"), "the key overrides the system")
	assert.NotEqual(t, tree, p.picture())
}
