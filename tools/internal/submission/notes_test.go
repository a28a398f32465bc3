package submission_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"eightqueens/tools/internal/submission"
)

func TestWhatLooksLikeWorkIsOverlooked(t *testing.T) {
	const program = "package main\n\nfunc main() {}\n"
	type list = []submission.Overlooked
	for name, c := range map[string]struct {
		content string
		code    bool
	}{
		"main.go":        {program + "func Solve() {}", true},
		"try.go":         {program, false},
		"answer.txt":     {program + "func Solve() {}", true},
		"answers.docx":   {"PK", false},
		"Recursive.png":  {"", false},
		"safety.go.bak":  {other, false},
		"solve.go":       {"package recursive_test", false},
		"old_windows.go": {other, true},
	} {
		s := read(t, files{"safety.go": safety, name: c.content}.Dir(t))
		assert.Equal(t, list{{Path: name, Code: c.code}}, s.Overlooked)
	}

	s := read(t, files{"lessons/01-safety/safety.go": safety, "mine/recursive.go": recursive, "solve.go": recursive, "bin/kata": ""}.Dir(t))
	assert.Equal(t, list{{Path: "mine"}, {Path: "solve.go", Code: true}}, s.Overlooked)

	s = read(t, files{"safety.go": safety, "safety (1).go": safety, "safety_test.go": safety, "go.mod": "module x", "README.md": "Hello"}.Dir(t))
	assert.Empty(t, s.Overlooked)
}
