package page

import (
	"bytes"
	"html/template"
	"strconv"

	"eightqueens/tools/internal/show/profile"
	"eightqueens/tools/words"
)

// SaveProfile writes the page of a profile to a file, whole or not at all. It has no script.
func SaveProfile(path string, p *profile.Profile) error {
	layout, err := template.New(profilePage.html).Funcs(template.FuncMap{
		"style":   func() template.CSS { return template.CSS(join(profilePage.styles)) },
		"width":   func(share float64) string { return strconv.FormatFloat(100*share, 'f', 2, 64) },
		"number":  words.Number,
		"percent": profile.Percent,
	}).ParseFS(files, profilePage.html)
	if err != nil {
		return err
	}
	var html bytes.Buffer
	if err := layout.Execute(&html, p); err != nil {
		return err
	}
	return save(path, html.Bytes())
}
