// Package page writes a replay as one HTML file that needs no network.
package page

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"html/template"
	"io"
	"strings"

	"eightqueens/tools/replay"
)

//go:embed page.html *.css *.js
var files embed.FS

var (
	layout = template.Must(template.ParseFS(files, "page.html"))
	style  = join("theme.css", "layout.css", "panels.css")
	script = join("data.js", "board.js", "tree.js", "code.js", "player.js")
)

func join(names ...string) string {
	var b strings.Builder
	for _, name := range names {
		text, _ := files.ReadFile(name) // embedded above
		b.Write(text)
	}
	return b.String()
}

// Write writes the page. Its policy lets it run its own script, and load nothing.
func Write(w io.Writer, r *replay.Replay) error {
	sum := sha256.Sum256([]byte(script))
	return layout.Execute(w, struct {
		*replay.Replay
		Policy   string
		Style    template.CSS
		Script   template.JS
		Listings []listing
		Data     data
	}{
		r, "default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'",
		template.CSS(style), template.JS(script), listings(r.Sources), pack(r),
	})
}
