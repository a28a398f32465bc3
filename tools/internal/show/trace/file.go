package trace

import (
	"bytes"
	"go/parser"
	"go/token"
	"slices"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"eightqueens/tools/archive/charset"
	"eightqueens/tools/course"
	"eightqueens/tools/submission"
)

// anyFile stands for the lesson of a file that has none.
const anyFile course.Lesson = "traced"

// ForFile returns the request to trace a call of one file, in any package or in none.
// With no call, it is that of main.
func ForFile(name string, data []byte, call string) Request {
	data, _ = charset.Decode(data, charmap.Windows1252)
	data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
	written := data
	if file, err := parser.ParseFile(token.NewFileSet(), "", data, parser.PackageClauseOnly); err != nil {
		data = slices.Concat([]byte("package "+anyFile+";"), data)
	} else {
		call = strings.TrimPrefix(call, file.Name.Name+".")
		data = slices.Concat(data[:file.Name.Pos()-1], []byte(anyFile), data[file.Name.End()-1:])
	}
	if call == "" {
		call = "main()"
	}
	return Request{
		Lesson: anyFile, Call: call, Queens: bytes.Contains(bytes.ToLower(data), []byte("queen")),
		Files: []submission.File{{Name: name, Data: data}}, written: []submission.File{{Name: name, Data: written}},
	}
}
