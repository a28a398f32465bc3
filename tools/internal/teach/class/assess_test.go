package class

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestZerosThatMayNotBeTheStudents(t *testing.T) {
	const program = "package main\n\nfunc Safe() {}\n"
	stub := string(lessons[0].Stub())
	s := finish(t, batch(t, files{
		"1/safety.go": stub, "1/a.go": "package count",
		"2/safety.go": stub, "2/answers.docx": "",
		"3/safety.go": stub, "3/main.go": program,
		"4/a.go": saying("fail"), "4/main.go": program,
		"5/a.go": saying("fail"), "5/essay.pdf": "",
		"6/a.go": saying("pass"), "6/main.go": program,
		"7/safety.go": stub,
	}.Dir(t), ""))
	got := map[string]string{}
	for _, line := range s.Attention() {
		got[line.Student] = line.grade() + ": " + line.Notes[0]
	}
	assert.Equal(t, map[string]string{
		"1": "flagged: sent 03-count, and none of the lessons that are set; either the work or the settings are of another assignment",
		"2": "0/10: lost points, and work may be in what was skipped: answers.docx; look before you upload this grade",
		"3": "0/10: lost points, and work may be in what was skipped: main.go; look before you upload this grade",
		"4": "4/10: lost points, and work may be in what was skipped: main.go; look before you upload this grade",
	}, got)
}
