package report

import (
	"encoding/json"
	"io"

	"eightqueens/tools/internal/mark/grade"
)

// Formats holds the ways to write a result, by name.
var Formats = map[string]func(w io.Writer, r grade.Result) error{
	"text": func(w io.Writer, r grade.Result) error {
		_, err := io.WriteString(w, Text(r))
		return err
	},
	"json":       func(w io.Writer, r grade.Result) error { return writeJSON(w, r) },
	"junit":      junit,
	"gradescope": gradescope,
}

func writeJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
