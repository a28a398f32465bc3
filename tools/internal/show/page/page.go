// Package page writes a replay or a profile as one HTML file that needs no network.
package page

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"strings"

	"eightqueens/tools/internal/disk"
	"eightqueens/tools/internal/show/queens"
	"eightqueens/tools/internal/show/trace"
	"eightqueens/tools/internal/show/view"
)

//go:embed *.html *.css *.js
var files embed.FS

// A kind is the files that one kind of page needs.
type kind struct{ html, styles, scripts string }

var (
	common    = kind{"page.html", "theme.css layout.css panels.css", "dom.js address.js player.js source.js"}
	boardPage = kind{"queens.html", "", "board.js tree.js code.js queens.js"}
	tracePage = kind{"trace.html", "trace.css", "folds.js find.js calls.js pictures.js trace.js"}

	profilePage = kind{"profile.html", "theme.css profile.css", ""}
)

func join(names string) string {
	var b strings.Builder
	for name := range strings.FieldsSeq(names) {
		text, _ := files.ReadFile(name) // embedded above
		b.Write(text)
	}
	return b.String()
}

// Save writes the page of a replay to a file, whole or not at all.
func Save(path string, r view.Replay) error {
	var html bytes.Buffer
	if err := Write(&html, r); err != nil {
		return err
	}
	return save(path, html.Bytes())
}

func save(path string, html []byte) error {
	if err := disk.WriteFile(path, html, 0o644); err != nil {
		return fmt.Errorf("cannot write the page (%w); give --html a file in a folder that you can write to, on a disk with room", err)
	}
	return nil
}

// contents are what the templates are given.
type contents struct {
	R        view.Replay
	Data     any // for the scripts
	Policy   string
	Style    template.CSS
	Script   template.JS
	Listings []listing
}

// Summary is for a browser that runs no scripts.
func (c contents) Summary() string { return view.Summary(c.R) }

// Write writes the page of a replay. Its policy lets it run its own script, and load nothing.
func Write(w io.Writer, r view.Replay) error {
	k, data, err := pack(r)
	if err != nil {
		return err
	}
	layout, err := template.ParseFS(files, common.html, k.html)
	if err != nil {
		return err
	}
	script := join(common.scripts) + join(k.scripts)
	sum := sha256.Sum256([]byte(script))
	return layout.Execute(w, contents{
		R:        r,
		Data:     data,
		Policy:   "default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'",
		Style:    template.CSS(join(common.styles) + join(k.styles)),
		Script:   template.JS(script),
		Listings: listings(r.About().Sources),
	})
}

// pack returns the kind of a replay's page, and the data for its panels.
func pack(r view.Replay) (k kind, data any, err error) {
	switch r := r.(type) {
	case *queens.Replay:
		return boardPage, packQueens(r), nil
	case *trace.Trace:
		data, err = packTrace(r)
		return tracePage, data, err
	}
	return k, nil, fmt.Errorf("there is no page for a %T", r)
}

// A table lists each distinct value once.
type table[E comparable] struct {
	list    []E
	indexes map[E]int
}

func newTable[E comparable]() *table[E] { return &table[E]{[]E{}, map[E]int{}} }

func (t *table[E]) index(value E) int {
	if _, known := t.indexes[value]; !known {
		t.indexes[value] = len(t.list)
		t.list = append(t.list, value)
	}
	return t.indexes[value]
}
