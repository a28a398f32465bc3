package view

import (
	"testing"

	"eightqueens/tools/internal/source"

	"github.com/stretchr/testify/assert"
)

// A stub has only what a summary asks for.
type stub struct {
	Replay
	overview Overview
}

func (s stub) About() *Overview { return &s.overview }
func (stub) Len() int           { return 1 }
func (stub) Caption(int) string { return "f() returned." }
func (stub) TreeText() string   { return "f()\n\n" }
func (stub) Counts() string     { return "1 call" }
func (stub) CiteFocus() string  { return "Here:" }

func TestASummaryHasOnlyWhatThereIsToSay(t *testing.T) {
	for want, overview := range map[string]Overview{
		"":                                       {Focus: &Focus{Heading: "It has no text"}},
		"\nFirst.\n\nHere:\nWrong.\n\nLast.\n":   {Note: "First.", Focus: &Focus{Text: "Wrong."}, Remarks: []string{"Last."}},
		"\nYour code printed:\n\n    a\n    b\n": {Prints: "a\nb"},
	} {
		assert.Equal(t, "f()\n\n1 call\nf() returned.\n"+want, Text(stub{overview: overview}))
	}
}

func TestSourcesCannotSteerATerminal(t *testing.T) {
	shown := string(Sources([]source.File{{Data: []byte("a\r\n\x1b[2Jb")}})[0].Data)
	assert.Contains(t, shown, "a\n")
	assert.NotContains(t, shown, "\x1b")
}
