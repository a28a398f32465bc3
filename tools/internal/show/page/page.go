// Package page writes a replay as one HTML file that needs no network.
package page

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"html/template"
	"io"
	"strings"

	"eightqueens/tools/internal/show/queens"
	"eightqueens/tools/internal/show/trace"
	"eightqueens/tools/submission"
)

//go:embed *.html *.css *.js
var files embed.FS

// A kind is one of the two pages, with the files that make it up.
type kind struct{ html, styles, scripts string }

var (
	boardPage = kind{"page.html", "theme.css layout.css panels.css", "dom.js player.js source.js data.js board.js tree.js code.js queens.js"}
	tracePage = kind{"trace.html", "theme.css layout.css panels.css trace.css", "dom.js player.js source.js calls.js pictures.js trace.js"}
)

func join(names string) string {
	var b strings.Builder
	for name := range strings.FieldsSeq(names) {
		text, _ := files.ReadFile(name) // embedded above
		b.Write(text)
	}
	return b.String()
}

// Write writes the page of a replay on a board.
func Write(w io.Writer, r *queens.Replay) error { return boardPage.write(w, r, r.Sources, pack(r)) }

// WriteTrace writes the page of a trace.
func WriteTrace(w io.Writer, t *trace.Trace) error {
	data, err := packTrace(t)
	if err != nil {
		return err
	}
	return tracePage.write(w, t, t.Sources, data)
}

// write gives the page a policy that lets it run its own script, and load nothing.
func (k kind) write(w io.Writer, recording any, sources []submission.File, data any) error {
	layout, err := template.ParseFS(files, k.html, "parts.html")
	if err != nil {
		return err
	}
	script := join(k.scripts)
	sum := sha256.Sum256([]byte(script))
	return layout.Execute(w, struct {
		R, Data  any
		Policy   string
		Style    template.CSS
		Script   template.JS
		Listings []listing
	}{
		recording, data, "default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'",
		template.CSS(join(k.styles)), template.JS(script), listings(sources),
	})
}
