package submission_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/submission"
)

func TestWhichFileGivesWay(t *testing.T) {
	const stub = safety + "// TODO\n"
	reader := submission.Reader{IDs: ids, IsStub: func(_ string, data []byte) bool { return string(data) == stub }}
	handout := files{"lessons/01-safety/safety.go": stub}.Zip(t)
	want := files{"01-safety/safety.go": safety}
	for name, c := range map[string]struct {
		sent, want files
		repair     string
	}{
		"a text file":         {files{"safety.txt": safety}, want, "safety.txt: read as safety.go"},
		"no extension":        {files{"safety": safety}, want, "safety: read as safety.go"},
		"a backup alone":      {files{"safety.go.bak": safety}, want, "read as safety.go"},
		"text and a backup":   {files{"safety.txt": safety, "safety.go.bak": other}, want, "it is a backup"},
		"text and empty Go":   {files{"safety.txt": safety, "safety.go": ""}, want, "it is empty"},
		"Go and backups":      {files{"safety.go": safety, "safety.go~": other, "safety.go.bak": other, "a/safety.go.orig": other}, want, "it is a backup"},
		"Go and notes":        {files{"safety.go": safety, "notes.txt": other}, want, "notes.txt: skipped"},
		"not work":            {files{"a.txt": "package safety\nwas hard", "b": "package main\nvar x int", "safety_test.txt": safety, "big": safety + strings.Repeat("\n", submission.MaxSource)}, files{}, ""},
		"a lesson's page":     {files{"01-safety/README.md": safety}, files{}, ""},
		"handout and work":    {files{"kit.zip": handout, "safety.go": safety}, want, "it is still the stub"},
		"handout and text":    {files{"kit.zip": handout, "safety.txt": safety}, want, "it is still the stub"},
		"stub beside work":    {files{"a.go": stub, "safety.go": safety}, want, "a.go: skipped"},
		"stub and its backup": {files{"safety.go": stub, "safety.go.orig": safety}, files{"01-safety/safety.go": stub}, "it is a backup"},
		"stub and a helper":   {files{"safety.go": stub, "abs.go": helper}, files{"01-safety/safety.go": stub, "01-safety/abs.go": helper}, ""},
		"stub and two versions": {
			files{"kit.zip": handout, "a/x.go": safety, "b/x.go": other},
			files{"01-safety": "found two different versions, a/x.go and b/x.go; keep only the one to be graded"}, "it is still the stub",
		},
	} {
		s, err := reader.Read(c.sent.Dir(t))
		require.NoError(t, err, name)
		assert.Equal(t, c.want, chosen(s), name)
		assert.Contains(t, strings.Join(s.Repairs, "\n"), c.repair, name)
	}
}
