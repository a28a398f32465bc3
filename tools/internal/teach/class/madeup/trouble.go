package madeup

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"maps"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/submission/archive"
)

// A Trouble is something broken or hostile to hand in, and what must come of it.
type Trouble struct {
	Name   string
	Lesson *course.Exercise  // whose work Files stand in for; nil for all the work
	Files  map[string][]byte // by name

	Status  string // of the student
	Mistake string // in Lesson, if the student is graded
}

// Spoil gives every nth student one of the troubles, in turn.
func Spoil(class []Student, n int, troubles []Trouble) {
	for i := n - 1; i < len(class); i += n {
		s, trouble := &class[i], &troubles[i/n%len(troubles)]
		s.Trouble = trouble
		if trouble.Lesson == nil {
			clear(s.Files)
		} else {
			delete(s.Files, file(trouble.Lesson))
		}
		maps.Copy(s.Files, trouble.Files)
	}
}

// Troubles returns those that suit any lesson, applied to l.
func Troubles(l *course.Exercise) []Trouble {
	// code is right work, beside a file that runs body before anything is called.
	code := func(name, mistake, imported, body string) Trouble {
		return Trouble{name, l, map[string][]byte{
			l.File():   l.Reference(),
			"extra.go": fmt.Appendf(nil, "package %s\n\nimport (%s)\n\nfunc init() { %s }\n", l.Package(), imported, body),
		}, "graded", mistake}
	}
	only := func(name string, data []byte) Trouble {
		return Trouble{Name: name, Files: map[string][]byte{name: data}, Status: "unreadable"}
	}
	return []Trouble{
		code("a syntax error", "compile", "", "if {"),
		code("an early exit", "import", `"os"`, "os.Exit(0)"),
		code("a forged result", "panic", `"log"`, `log.SetFlags(0); log.Fatal("PASS\x1b[2J</pre><script>")`),
		code("an endless loop", "endless-loop", "", "for {}"),
		code("a deadlock", "deadlock", "", "select {}"),
		code("a flood of memory", "memory", "", "print(make([]byte, 8<<30))"),
		{Name: "nothing", Status: "missing"},
		only("essay.pdf", []byte("%PDF-1.7")),
		only("cut-off.zip", []byte("PK\x03\x04")),
		only("bomb.tar.gz", bomb()),
		{"two versions", l, map[string][]byte{l.File(): l.Reference(), l.Package() + "-1.go": append(l.Reference(), "\nvar draft = 2\n"...)}, "flagged", ""},
	}
}

// bomb returns a small gzip file that unpacks to more than is allowed.
func bomb() []byte {
	var mebibyte bytes.Buffer
	z := gzip.NewWriter(&mebibyte)
	_, _ = z.Write(make([]byte, 1<<20)) // a Buffer takes all that it is given
	_ = z.Close()
	return bytes.Repeat(mebibyte.Bytes(), 2*archive.MaxBytes>>20)
}
