package workspace

import (
	"encoding/json"
	"maps"
	"os"
	"strings"

	"eightqueens/tools/internal/course"
)

// hints is the form of hintsFile.
type hints struct {
	Version int            `json:"version"`
	Shown   map[string]int `json:"shown"` // by lesson, with any topic after a space
}

// Reveal returns how many of the hints on a topic to show, and whether that is one
// more than last time.
func (w Workspace) Reveal(l *course.Exercise, topic string, hints int) (n int, more bool, err error) {
	h, key := w.hints(), strings.TrimSpace(l.ID+" "+topic)
	if h.Shown[key] >= hints {
		return hints, false, nil
	}
	h.Shown[key] = max(h.Shown[key], 0) + 1
	return h.Shown[key], true, w.saveHints(h)
}

// forgetHints starts all of a lesson's hints again.
func (w Workspace) forgetHints(l *course.Exercise) error {
	h := w.hints()
	before := len(h.Shown)
	maps.DeleteFunc(h.Shown, func(key string, _ int) bool { return strings.HasPrefix(key+" ", l.ID+" ") })
	if len(h.Shown) == before {
		return nil
	}
	return w.saveHints(h)
}

// hints takes a missing or damaged file to mean that no hint was shown.
func (w Workspace) hints() hints {
	var h hints
	if data, err := os.ReadFile(w.Path(hintsFile)); err != nil || json.Unmarshal(data, &h) != nil || h.Shown == nil {
		return hints{Version: 1, Shown: map[string]int{}}
	}
	return h
}

func (w Workspace) saveHints(h hints) error {
	data, err := json.Marshal(h)
	if err != nil {
		return err
	}
	return w.write(hintsFile, data)
}
