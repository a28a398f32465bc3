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

func TestATraceShowsWhatWasNotPutBack(t *testing.T) {
	t.Parallel()
	source := replaytest.Changed(t, "12-permutations", "left[value]++ ", "")
	m := newModel(replaytest.FailingTrace(t, source, "Permutations([]int{1, 2})"))
	for _, part := range []string{">!", "extend(placed=[1], left[1]=0)", "left on entry", "2:0*", "left[2] was 1 on entry and is 0 on", "1 [1] 1"} {
		assert.Contains(t, shown(m), part)
	}
	assert.Contains(t, shown(press(m, tea.KeyHome, tea.KeyDown)), "Call extend(placed=[]).")
	assert.Equal(t, shown(press(m, 'n')), shown(press(m, 'n', 'n')), "there is no further mark")

	for _, size := range []tea.WindowSizeMsg{{Width: 80, Height: 24}, {Width: 200, Height: 60}, {Width: 40, Height: 10}, {Width: 1, Height: 1}} {
		m, _ = send(m, size)
		for m.at = range m.last() + 1 {
			lines := strings.Split(shown(m), "\n")
			require.Len(t, lines, size.Height)
			for _, line := range lines {
				require.LessOrEqual(t, ansi.StringWidth(line), size.Width)
			}
		}
	}
}
