// Package screen steps through a replay in a terminal.
package screen

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

	"eightqueens/tools/internal/show/queens"
	"eightqueens/tools/internal/show/trace"
	"eightqueens/tools/internal/show/view"
)

// ErrQuitAll reports that the viewer wants to leave the outer screen too.
var ErrQuitAll = tea.ErrInterrupted

// Run shows r until the viewer quits. If it is nested in another screen, q goes
// back to that one, and Ctrl-C gives ErrQuitAll.
func Run(ctx context.Context, r view.Replay, nested bool) error {
	m := newModel(r)
	m.nested = nested
	_, err := tea.NewProgram(m, tea.WithContext(ctx), tea.WithoutSignalHandler()).Run()
	return err
}

// speeds are in steps a second.
var speeds = []int{1, 2, 4, 10, 30, 100, 1000}

const (
	usualSpeed = 2 // an index into speeds
	maxRedraws = 25
)

// Panes draw what only one kind of replay has. They are given the model to draw it in.
type panes interface {
	scene(m model) []string
	keys() string
	help(m model) string // what there is no room for in the scene
}

type model struct {
	replay        view.Replay
	panes         panes
	nested        bool
	at            int
	playing       bool
	speed         int
	clock         int // tells the ticks of this spell of playing from stale ones
	reading       bool
	scroll        int // lines of the notes that are off the top
	width, height int
}

func newModel(r view.Replay) model {
	m := model{replay: r, at: r.About().Opening(), speed: usualSpeed, width: 80, height: 24}
	switch r := r.(type) {
	case *queens.Replay:
		m.panes = boardPanes{Replay: r}
	case *trace.Trace:
		m.panes = callPanes{Trace: r}
	}
	return m
}

func (m model) last() int { return m.replay.Len() - 1 }

type tick struct{ clock int }

func (m model) Init() tea.Cmd { return nil }

func (m model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		if msg.Width > 0 && msg.Height > 0 {
			m.width = msg.Width
			m.height = msg.Height
		}
	case tick:
		if m.playing && msg.clock == m.clock {
			m.advance()
			return m, m.nextTick()
		}
	case tea.KeyPressMsg:
		switch key := msg.String(); {
		case key == "ctrl+c" && m.nested:
			return m, tea.Interrupt
		case key == "q" || key == "ctrl+c" || key == "esc" && !m.reading:
			return m, tea.Quit
		case m.reading:
			m.read(key)
		default:
			m.press(key)
			m.clock++
			return m, m.nextTick()
		}
	}
	return m, nil
}

func (m *model) press(key string) {
	switch key {
	case "right", "l":
		m.seek(m.at + 1)
	case "left", "h":
		m.seek(m.at - 1)
	case "down", "j":
		m.seek(m.find(+1, m.replay.Turns, m.last()))
	case "up", "k":
		m.seek(m.find(-1, m.replay.Turns, 0))
	case "n":
		m.seek(m.find(+1, m.replay.Marked, m.at))
	case "p":
		m.seek(m.find(-1, m.replay.Marked, m.at))
	case "home", "g":
		m.seek(0)
	case "end", "G":
		m.seek(m.last())
	case "w":
		if focus := m.replay.About().Focus; focus != nil {
			m.seek(focus.Step)
		}
	case "+", "=":
		m.speed = min(m.speed+1, len(speeds)-1)
	case "-":
		m.speed = max(m.speed-1, 0)
	case "space":
		m.playing = !m.playing
		if m.at == m.last() {
			m.at = 0
		}
	case "?":
		m.reading = true
		m.playing = false
		m.scroll = 0
	}
}

// read handles a key while the notes are open.
func (m *model) read(key string) {
	switch key {
	case "down", "j":
		m.scroll = min(m.scroll+1, max(len(m.noteLines())-m.height+1, 0))
	case "up", "k":
		m.scroll = max(m.scroll-1, 0)
	default:
		m.reading = false
	}
}

func (m *model) seek(step int) {
	m.at = min(max(step, 0), m.last())
	m.playing = false
}

// find returns the nearest step in a direction that is wanted, or else otherwise.
func (m model) find(direction int, wanted func(step int) bool, otherwise int) int {
	for step := m.at + direction; step >= 0 && step <= m.last(); step += direction {
		if wanted(step) {
			return step
		}
	}
	return otherwise
}

// advance plays on for one tick. It pauses at the wrong step, and at the end.
func (m *model) advance() {
	stop := m.last()
	if step := m.replay.About().Opening(); m.at < step {
		stop = step
	}
	m.at = min(m.at+m.stride(), stop)
	m.playing = m.at < stop
}

// stride is the number of steps to a tick.
func (m model) stride() int { return max(speeds[m.speed]/maxRedraws, 1) }

func (m model) nextTick() tea.Cmd {
	if !m.playing {
		return nil
	}
	pause := time.Second * time.Duration(m.stride()) / time.Duration(speeds[m.speed])
	return tea.Tick(pause, func(time.Time) tea.Msg { return tick{m.clock} })
}
