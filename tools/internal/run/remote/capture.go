package remote

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"strings"

	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/words"
)

const (
	keptHead  = 4 << 10
	keptTail  = 256 << 10
	maxPrints = 256 << 20

	shownLines = 10
	shownWidth = 200
)

// A capture keeps the two ends of a driver's standard error: the learner's
// first prints, and the runtime's last words.
type capture struct {
	head, tail []byte
	total      int
	flooded    func()
	echo       echo
}

func (c *capture) Write(p []byte) (int, error) {
	c.echo.write(p)
	c.head = append(c.head, p[:min(len(p), keptHead-len(c.head))]...)
	c.tail = append(c.tail, p...)
	if len(c.tail) > 2*keptTail {
		c.tail = append(c.tail[:0], c.tail[len(c.tail)-keptTail:]...)
	}
	c.total += len(p)
	if c.total > maxPrints {
		c.flooded()
	}
	return len(p), nil
}

// runtimeReport matches where the runtime takes over from the learner's prints.
var runtimeReport = lazy.Regexp(`panic: |fatal error: |runtime: |SIGQUIT: `)

// prints returns the first few lines that the learner's code printed.
func (c *capture) prints() string {
	text := string(c.head)
	if at := runtimeReport().FindStringIndex(text); at != nil {
		text = text[:at[0]]
	}
	lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
	if len(lines) > shownLines {
		lines = append(lines[:shownLines], "...")
	}
	for i, line := range lines {
		lines[i] = clip(line)
	}
	return strings.Join(lines, "\n")
}

func clip(line string) string {
	if runes := []rune(line); len(runes) > shownWidth {
		return string(runes[:shownWidth]) + "..."
	}
	return line
}

// An echo passes prints on, line by line. It holds back the latest that may be the
// runtime's report of a crash, until it is known whether there was one.
type echo struct {
	to   io.Writer // nil for nobody
	held []byte
}

func (e *echo) write(p []byte) {
	if e.to == nil {
		return
	}
	e.held = append(e.held, p...)
	whole := bytes.LastIndexByte(e.held, '\n') + 1
	if len(e.held) > keptTail {
		e.pass(cmp.Or(whole, len(e.held)))
	} else if !runtimeReport().Match(e.held) {
		e.pass(whole)
	}
}

func (e *echo) pass(n int) {
	fmt.Fprint(e.to, words.Plain(string(e.held[:n])))
	e.held = e.held[n:]
}

// flush passes on the rest, and ends its last line.
func (e *echo) flush(crashed bool) {
	if at := runtimeReport().FindIndex(e.held); at != nil && crashed {
		e.held = e.held[:at[0]]
	}
	if len(e.held) == 0 {
		return
	}
	e.held = append(bytes.TrimSuffix(e.held, []byte("\n")), '\n')
	e.pass(len(e.held))
}
