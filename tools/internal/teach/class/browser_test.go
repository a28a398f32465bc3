//go:build browser

package class

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/dev/browsertest"
)

const (
	persian = "علی\u200cرضا"
	markup  = "<img id=planted src=x>"
)

// openReport shows a class of 300, in which every third student fails and the last is missing.
func openReport(t *testing.T) browsertest.Tab {
	work, roster := files{}, ""
	for id := 1; id <= 300; id++ {
		name := map[int]string{1: "José", 2: persian, 3: "प्रिया", 6: markup}[id]
		roster += fmt.Sprintf("%s Madeup,%d,S%d\n", name, id, id%2)
		work[fmt.Sprint(id, "/a.go")] = saying(map[bool]string{true: markup, false: "pass"}[id%3 == 0])
	}
	delete(work, "300/a.go")
	b := batch(t, work.Dir(t), roster)
	finish(t, b)
	return browsertest.Open(t, filepath.Join(b.Out, reportFile))
}

func TestBrowserSearchesFiltersAndSorts(t *testing.T) {
	p := openReport(t)
	const shown = "#students tbody tr:not([hidden])"
	p.Click("#search")
	p.Press("jose")
	assert.Equal(t, "José Madeup (1)", p.Text(shown+" th"))
	p.Press(kb.Backspace, kb.Backspace, kb.Backspace, kb.Backspace, "s1", kb.Tab, "f")
	assert.Equal(t, "50 of 300", p.Text("#shown"), "those of section S1 who failed")
	p.Press(kb.Home)
	assert.Equal(t, "150", p.Count(shown))

	const final = "#students th:nth-child(2) button"
	p.Click(final)
	assert.Equal(t, "4", p.Text("#students tbody tr:first-child b"))
	p.Click(final)
	assert.Equal(t, "10", p.Text("#students tbody tr:first-child b"))
	assert.Equal(t, "(300)", p.Text("#students tbody tr:last-child .id"), "no score is not a low one")

	p.Eval(`document.querySelector(".scroll").scrollTop = 2000`)
	top := func(selector string) string {
		return p.Eval(`Math.round(document.querySelector(%q).getBoundingClientRect().top)`, selector)
	}
	assert.Equal(t, top(".scroll"), top("#students thead th"), "the header stays")
}

func TestBrowserOpensAStudent(t *testing.T) {
	p := openReport(t)
	p.Click(`#students a[href="#s3"]`)
	assert.Equal(t, saying(markup), p.Text("article:target code"))
	assert.Contains(t, p.Text("article:target pre"), markup)
	assert.Equal(t, "0", p.Count("#planted"))
	p.Press(kb.Escape)
	assert.Equal(t, "0", p.Count("article:target"))

	assert.Equal(t, persian+" Madeup", p.Text(`#students a[href="#s2"] bdi:first-child`))
	assert.Equal(t, "true", p.Eval(`[...document.querySelectorAll('#students a[href="#s2"] bdi')].map((e) => e.offsetLeft).reduce((name, id) => name < id)`))

	p.Do(chromedp.Navigate(p.Eval(`document.querySelector("#s3 p a").href`)))
	assert.Contains(t, p.Eval(`decodeURI(location.href)`), "/3-प्रिया-madeup.txt")
	assert.Contains(t, p.Text("body"), "Feedback for प्रिया Madeup")
}

func TestBrowserFitsAPhoneAndPaper(t *testing.T) {
	p := openReport(t)
	p.Do(chromedp.EmulateViewport(390, 664))
	assert.Equal(t, "true", p.Eval(`document.documentElement.scrollWidth <= innerWidth`))

	_, err := chromedp.Call(p.Ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	require.NoError(t, err)
	p.Do(chromedp.EmulateViewport(700, 1000))
	assert.Equal(t, "true", p.Eval(`document.querySelector(".scroll").clientHeight > 3000`), "no row is scrolled away")
	closed := p.Count("details:not([open])")
	assert.NotEqual(t, "0", closed)
	p.Eval(`dispatchEvent(new Event("beforeprint"))`)
	assert.Equal(t, "0", p.Count("details:not([open])"))
	p.Eval(`dispatchEvent(new Event("afterprint"))`)
	assert.Equal(t, closed, p.Count("details:not([open])"))
}
