//go:build browser

// Package browsertest drives a page in Chromium. Tests that use it fail without that:
//
//	go test -tags browser -run Browser ./tools/internal/show/page ./tools/internal/teach/class
package browsertest

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A Tab is a page that is open.
type Tab struct {
	*testing.T
	Ctx context.Context
}

// Open shows a file. The test fails if the page throws, logs an error, or fetches
// anything from outside its folder.
func Open(t *testing.T, path string) Tab {
	folder := "file://" + filepath.ToSlash(filepath.Dir(path)) + "/"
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
			if url := e.Request.URL; !strings.HasPrefix(url, folder) && url != "data:," {
				faults = append(faults, "fetched "+url)
			}
		}
	}), "these tests need Chromium")
	t.Cleanup(func() {
		mu.Lock()
		defer mu.Unlock()
		assert.Empty(t, faults)
	})
	p := Tab{t, ctx}
	p.Do(chromedp.EmulateViewport(1280, 720), chromedp.Navigate(folder+filepath.Base(path)))
	return p
}

// Do runs actions, which must succeed.
func (p Tab) Do(actions ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	require.NoError(p, chromedp.Do(p.Ctx, actions...))
}

// Press types keys.
func (p Tab) Press(keys ...string) { p.Do(chromedp.KeyEvent(strings.Join(keys, ""))) }

// Click clicks on the first element that matches.
func (p Tab) Click(id string) { p.Do(chromedp.Click(chromedp.CSS(id))) }

// Eval returns the value of a script, as a string.
func (p Tab) Eval(format string, args ...any) string {
	p.Helper()
	value, err := chromedp.Run(p.Ctx, chromedp.Evaluate[string]("String("+fmt.Sprintf(format, args...)+")"))
	require.NoError(p, err)
	return value
}

// Text returns the text of each element that matches, joined by "|".
func (p Tab) Text(selector string) string {
	return p.Eval(`[...document.querySelectorAll(%q)].map((e) => e.textContent.trim()).join("|")`, selector)
}

// Count returns how many elements match.
func (p Tab) Count(selector string) string {
	return p.Eval(`document.querySelectorAll(%q).length`, selector)
}

// WaitForPaint lets the page hear of a new size or colour scheme, which it does
// only with its next frame.
func (p Tab) WaitForPaint() {
	p.Eval(`(window.painted = false, requestAnimationFrame(() => requestAnimationFrame(() => { window.painted = true; })))`)
	p.Do(chromedp.Poll[chromedp.Void](`window.painted`, chromedp.WithPollingTimeout(0)))
}
