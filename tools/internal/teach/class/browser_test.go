//go:build browser

package class

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/dev/browsertest"
	"eightqueens/tools/internal/teach/lms"
)

const (
	persian = "علی\u200cرضا"
	markup  = "<img id=planted src=x>"
	shown   = "#students tbody tr:not([hidden])"
)

// slip is a near miss on its lines 2 and 4, of which the last is too long for any page.
var slip = saying("slip") + "\nvar a = 1\nvar b = 2\nvar c = " + strings.Repeat("1 + ", 100) + "theEnd\n"

// madeUpReport grades a class of 300, in which every third student fails, the one before has a near
// miss, the 298th has two versions and the last is missing. The 7th is late.
func madeUpReport(t *testing.T) Batch {
	names := map[int]string{1: "José", 2: persian, 3: "प्रिया", 4: "O’Brien", 5: "Łukasz", 6: markup, 7: "王, 小明"}
	work, roster := files{}, ""
	for id := 1; id <= 300; id++ {
		roster += fmt.Sprintf("\"%s Madeup\",%d,Group %s\n", cmp.Or(names[id], "Ada"), id, []string{"A", "AB"}[id%2])
		work[fmt.Sprintf("madeup_%d_9%[1]d_a.go", id)] = []string{saying(markup), saying("pass") + fmt.Sprint("\n// ", id), slip}[id%3]
	}
	work["madeup_LATE_7_97_a.go"] = work["madeup_7_97_a.go"]
	work["madeup_298_1_a.go"] = saying("pass") + "\nvar draft = 1"
	work["madeup_298_9298_a.go"] = saying("pass") + "\nvar draft = 2"
	delete(work, "madeup_7_97_a.go")
	delete(work, "madeup_300_9300_a.go")
	b := batch(t, work.Dir(t), roster)
	finish(t, b)
	return b
}

func TestBrowser(t *testing.T) {
	report := filepath.Join(madeUpReport(t).Out, reportFile)
	tab := browsertest.Open(t, report)
	for name, test := range map[string]func(*testing.T, browsertest.Tab){
		"search": searches, "filter": filtersRows, "sort": sorts, "links": linksToItsParts, "back": survivesBack,
		"student": opensAStudent, "keyboard": keepsTheKeyboardsPlace, "versions": showsBothVersions, "print": prints, "phone": fitsAPhone,
	} {
		t.Run(name, func(t *testing.T) {
			p := browsertest.Tab{T: t, Ctx: tab.Ctx}
			p.Do(chromedp.Navigate("about:blank"), chromedp.EmulateViewport(1280, 720), chromedp.Navigate("file://"+filepath.ToSlash(report)))
			test(t, p)
		})
	}
}

func search(p browsertest.Tab, text string) {
	p.Eval(`(document.querySelector("#search").value = %q, document.querySelector("#search").dispatchEvent(new Event("input")))`, text)
}

func choose(p browsertest.Tab, option string) {
	p.Eval(`(document.querySelector("#filter").value = %q, document.querySelector("#filter").dispatchEvent(new Event("change")))`, option)
}

func searches(t *testing.T, p browsertest.Tab) {
	for text, id := range map[string]string{
		"jose": "(1)", "علیرضا": "(2)", "प्रिया": "(3)", "O'Brien": "(4)", "obrien madeup": "(4)", "lukasz": "(5)", "王小明": "(7)", "299": "(299)",
	} {
		search(p, text)
		assert.Equal(t, id, p.Text(shown+" .id"), text)
	}
	search(p, "Group A")
	assert.Equal(t, strings.Repeat("|Group A", 150)[1:], p.Text(shown+" td bdi"))
	search(p, "group")
	assert.Equal(t, "300 of 300", p.Text("#shown"))
}

func filtersRows(t *testing.T, p browsertest.Tab) {
	p.Click("#search")
	p.Press("group ab", kb.Tab, "fa")
	assert.Equal(t, "100 of 300", p.Text("#shown"), "those of one section who failed")
	search(p, "")
	choose(p, "01-safety: one-diagonal")
	assert.Equal(t, "99", p.Count(shown))
	choose(p, "to settle")
	assert.Equal(t, "(7)|(298)|(300)", p.Text(shown+" .id"))
	choose(p, "late")
	assert.Equal(t, "Days late", p.Text("#students th:nth-child(6)"))
	assert.Equal(t, "1", p.Text(shown+" td:nth-child(6)"))
}

func top(p browsertest.Tab, selector string) string {
	return p.Eval(`Math.round(document.querySelector(%q).getBoundingClientRect().top)`, selector)
}

func sorts(t *testing.T, p browsertest.Tab) {
	const final = "#students th:nth-child(2) button"
	p.Click(final)
	assert.Equal(t, "4", p.Text("#students tbody tr:first-child b"))
	p.Click(final)
	assert.Equal(t, "10", p.Text("#students tbody tr:first-child b"))
	assert.Equal(t, "(300)", p.Text("#students tbody tr:last-child .id"), "no score is not a low one")

	p.Eval(`document.querySelector(".scroll").scrollTop = 2000`)
	assert.Equal(t, top(p, ".scroll"), top(p, "#students thead th"), "the header stays")
}

func linksToItsParts(t *testing.T, p browsertest.Tab) {
	assert.Equal(t, "To settle|Scores|What to reteach|Students|Near misses|Work that is alike|Upload", p.Text("nav a"))
	assert.Equal(t, "true", p.Eval(`[...document.querySelectorAll("nav a")].every((a) => document.querySelector(a.hash))`))
	p.Click(`nav a[href="#misses"]`)
	assert.Equal(t, "0", top(p, "nav"))
	assert.Equal(t, "48", top(p, "#misses"), "it is just below the links")
}

func survivesBack(t *testing.T, p browsertest.Tab) {
	p.Eval(`addEventListener("unload", () => {})`) // so that the page is loaded again, and not just kept
	p.Click("#search")
	p.Press("group ab", kb.Tab, "fa")
	p.Do(chromedp.Navigate(p.Eval(`document.querySelector("#student-3 p a").href`)))
	assert.Contains(t, p.Text("body"), "Feedback for प्रिया Madeup")
	p.Do(chromedp.NavigateBack())
	p.WaitForPaint()
	assert.Equal(t, "group ab", p.Eval(`document.querySelector("#search").value`))
	assert.Equal(t, "100", p.Count(shown))
}

func opensAStudent(t *testing.T, p browsertest.Tab) {
	p.Click(`#students a[href="#student-3"]`)
	assert.Equal(t, saying(markup), p.Text("article:target code"))
	assert.Contains(t, p.Text("article:target pre"), markup)
	assert.Contains(t, p.Text("article:target"), "identical to those of "+markup+" Madeup (6)")
	assert.Equal(t, "0", p.Count("#planted"))

	assert.Equal(t, "var a = 1|"+strings.Split(slip, "\n")[3], p.Text("#student-5 mark"))
	assert.Contains(t, p.Text("#student-7 .lead"), "1 day late")
	assert.Equal(t, "true", p.Eval(`[...document.querySelectorAll('#students a[href="#student-2"] bdi')].map((e) => e.offsetLeft).reduce((name, id) => name < id)`))
}

func keepsTheKeyboardsPlace(t *testing.T, p browsertest.Tab) {
	for _, link := range []string{`#students a[href="#student-200"]`, `#settle a[href="#student-298"]`} {
		for _, keys := range []string{kb.Escape, kb.Tab + kb.Enter} {
			p.Eval(`document.querySelector(%q).focus()`, link)
			p.Press(kb.Enter)
			p.WaitForPaint()
			assert.Equal(t, "1", p.Count("article:target:focus"))
			p.Press(keys)
			p.WaitForPaint()
			assert.Equal(t, "0", p.Count("article:target"))
			assert.Equal(t, "1", p.Count(link+":focus"), "%s, %q", link, keys)
		}
	}
}

func showsBothVersions(t *testing.T, p browsertest.Tab) {
	assert.Equal(t, "not graded", p.Text("#student-298 section h2 span"))
	assert.Regexp(t, `(?s)draft = 1.*\|.*draft = 2`, p.Text("#student-298 details[open] code"))
	assert.NotContains(t, p.Text("#student-298"), "missing")
}

// printed returns the text of each page of a print. To look at the file, give go test -artifacts.
func printed(p browsertest.Tab, name string) []string {
	pdf, err := chromedp.Run(p.Ctx, chromedp.PrintToPDF())
	require.NoError(p, err)
	path := filepath.Join(p.ArtifactDir(), name)
	require.NoError(p, os.WriteFile(path, pdf, fileMode))
	text, err := exec.CommandContext(p.Ctx, "pdftotext", "-raw", path, "-").Output()
	require.NoError(p, err, "this test needs pdftotext")
	return strings.Split(strings.TrimSuffix(string(text), "\f"), "\f")
}

func prints(t *testing.T, p browsertest.Tab) {
	search(p, "Group A")
	closed := p.Count("details:not([open])")
	pages := printed(p, "class.pdf")
	assert.Equal(t, closed, p.Count("details:not([open])"))
	var table, misses int
	for _, page := range pages {
		if strings.Contains(page, "graded Group A") {
			table++
			for _, heading := range []string{"Student", "Final,", "Status", "01-safety"} {
				assert.Contains(t, page, heading)
			}
			assert.Contains(t, page, "Only 150 of 300 students: search “Group A”")
		}
		if strings.Contains(page, "2 edits") {
			misses++
		}
	}
	all := strings.Join(pages, "")
	assert.GreaterOrEqual(t, table, 3)
	assert.Equal(t, 100, strings.Count(all, "2 edits"))
	assert.LessOrEqual(t, misses, 2, "pages of near misses")

	p.Click(`#students a[href="#student-8"]`)
	all = strings.Join(printed(p, "student.pdf"), "")
	assert.Contains(t, all, "theEnd", "a long line is whole")
	assert.NotContains(t, all, "Class report")
}

func fitsAPhone(t *testing.T, p browsertest.Tab) {
	p.Do(chromedp.EmulateViewport(390, 664))
	assert.Equal(t, "true", p.Eval(`document.documentElement.scrollWidth <= innerWidth`))
}

func TestBrowserKeepsAStudentsAddress(t *testing.T) {
	b := batch(t, files{"mina é/a.go": saying("pass")}.Dir(t), "")
	finish(t, b)
	p := browsertest.Open(t, filepath.Join(b.Out, reportFile))
	p.Click("#students tbody a")

	more, err := lms.Open(files{"ada/a.go": saying("fail")}.Dir(t), nil)
	require.NoError(t, err)
	defer func() { assert.NoError(t, more.Close()) }()
	b.Download = more
	b.Add = true
	finish(t, b)
	p.Do(chromedp.Reload())
	assert.Equal(t, "ada|mina é", p.Text("#students tbody th"))
	assert.Equal(t, "mina é", p.Text("article:target header h2"))
	p.WaitForPaint()
	p.Press(kb.Escape)
	p.WaitForPaint()
	assert.Equal(t, "mina é", p.Text("a:focus"))
}
