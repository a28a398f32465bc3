package screen

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/show/replaytest"
)

func send(m model, msg tea.Msg) (model, tea.Cmd) {
	next, cmd := m.Update(msg)
	return next.(model), cmd
}

func press(m model, keys ...rune) model {
	for _, key := range keys {
		m, _ = send(m, tea.KeyPressMsg{Code: key})
	}
	return m
}

// shown returns the screen without its colours.
func shown(m model) string { return ansi.Strip(m.View().Content) }

func TestKeysStepThroughTheSearch(t *testing.T) {
	t.Parallel()
	m := newModel(replaytest.Corpus(t, "02-recursive/right-closure-with-prints", 4))
	start := shown(m)
	assert.Equal(t, start, shown(press(m, tea.KeyLeft)))
	assert.Equal(t, start, shown(press(m, 'n', tea.KeyRight, tea.KeyHome)))

	refused := shown(press(m, tea.KeyDown, tea.KeyRight, tea.KeyRight, tea.KeyRight, tea.KeyLeft))
	for _, part := range []string{" 0 (Q) .  .  . ", " 1  x [?] .  . ", `attacked by (0,0) along the \ diagonal`, "if safety.Safe", "try(row=1)", "3 squares tested"} {
		assert.Contains(t, refused, part)
	}
	assert.NotContains(t, refused, "[0 2]", "the tree shows only what has grown")
	assert.Contains(t, shown(press(m, 'n', 'n')), "Solution 2: [2 0 3 1].")
	assert.Contains(t, shown(press(m, tea.KeyEnd, 'p', 'p')), "Solution 1: [1 3 0 2].")
	assert.Contains(t, shown(press(m, tea.KeyEnd)), "60 squares tested, 16 queens placed, 2 solutions")
	assert.Contains(t, shown(press(m, '?')), "try [0 0 0 0]")

	_, quit := send(m, tea.KeyPressMsg{Code: 'q'})
	assert.IsType(t, tea.QuitMsg{}, quit())
	assert.Contains(t, start, "q quit")

	// Within another screen, q goes back, and only Ctrl-C quits.
	m.nested = true
	assert.Contains(t, shown(m), "q back")
	assert.NotContains(t, shown(press(m, '?')), "quit")
	_, back := send(m, tea.KeyPressMsg{Code: 'q'})
	assert.IsType(t, tea.QuitMsg{}, back())
	_, quit = send(m, tea.KeyPressMsg{Code: 'c', Mod: tea.ModCtrl})
	assert.IsType(t, tea.InterruptMsg{}, quit())
}

func TestPlayingPausesAtTheWrongStep(t *testing.T) {
	t.Parallel()
	m := newModel(replaytest.Corpus(t, "05-iterative/wrong-cursor-next-not-reset", 0))
	opening := shown(m)
	assert.Contains(t, opening, "Step 14 goes wrong (cursor)")
	assert.Contains(t, opening, " 2  x <.> x  x ")
	assert.Contains(t, opening, "cursors")

	m = press(m, tea.KeyHome, tea.KeySpace)
	stale, _ := send(m, tick{m.clock - 1})
	assert.Zero(t, stale.at)
	for m.playing {
		m, _ = send(m, tick{m.clock})
	}
	assert.Equal(t, opening, shown(m))
}

func TestTheScreenFitsAnyTerminal(t *testing.T) {
	t.Parallel()
	m := newModel(replaytest.Corpus(t, "02-recursive/wrong-stops-early-found", 10))
	for _, size := range []tea.WindowSizeMsg{{Width: 80, Height: 24}, {Width: 200, Height: 60}, {Width: 40, Height: 10}, {Width: 1, Height: 1}} {
		m, _ = send(m, size)
		for _, m.at = range []int{0, 1, 500, m.replay.About().Focus.Step} {
			for _, m.reading = range []bool{false, true} {
				lines := strings.Split(shown(m), "\n")
				require.Len(t, lines, size.Height)
				for _, line := range lines {
					require.LessOrEqual(t, ansi.StringWidth(line), size.Width, line)
				}
				if size.Width >= 80 && !m.reading {
					require.Contains(t, lines[len(lines)-2], "placed", "the totals are in sight")
				}
			}
		}
	}
}
