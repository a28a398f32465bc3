package class

import (
	"encoding/json"
	"fmt"
	"os"
	"time"

	"eightqueens/tools/internal/config"
	"eightqueens/tools/internal/disk"
	"eightqueens/tools/internal/teach/lms"
)

// stateVersion is that of stateFile. Fields may be added under it.
const stateVersion = 2

// Inputs are how a class is graded, apart from the work. Its folder remembers them.
type Inputs struct {
	Settings config.Source `json:"settings"`
	Roster   RosterFile    `json:"roster"`
	Timeout  time.Duration `json:"timeout"` // after which a student is set aside, without a grade

	Protections string `json:"protections,omitempty"` // how the students' code is confined

	// SettingsLost says that a migrated folder does not show which settings it was graded with.
	SettingsLost bool `json:"-"`
}

// A RosterFile is a roster as it was read. It has no Path if there is none.
type RosterFile struct {
	Path   string `json:"path,omitempty"`
	Data   []byte `json:"data,omitempty"`
	Column string `json:"column,omitempty"`
}

// A state is what a finished run leaves for the next. It is empty before the first.
type state struct {
	Version int      `json:"version"`
	Inputs  Inputs   `json:"inputs"`
	Lessons []string `json:"lessons"`
	Max     float64  `json:"max"`
	Added   bool     `json:"added,omitempty"` // the work is of more than one download

	// These are as in [lms.Class].
	Format lms.Format `json:"format"`
	Teams  bool       `json:"teams,omitempty"`
	Groups string     `json:"groups,omitempty"`
	Strays []string   `json:"strays,omitempty"`

	Likeness string `json:"likeness,omitempty"` // what the summary had to say of copied work

	Students []*student `json:"students"` // sorted by ID

	unclaimed []string // files with the names of outputs, which kata may not have written
}

// A student is all that is known of one, but for the work and its result.
type student struct {
	lms.Student `json:"student"`

	Record    string             `json:"record,omitempty"`   // the name of those; empty if nothing was sent
	Work      string             `json:"work"`               // a fingerprint
	Arrivals  map[string]arrival `json:"arrivals,omitempty"` // for each lesson that was handed in
	History   history            `json:"history"`
	Published published          `json:"published"`

	resent bool // the worksheet has later work than the record
}

func (s state) byID() map[string]*student {
	students := map[string]*student{}
	for _, student := range s.Students {
		students[student.ID] = student
	}
	return students
}

// Recall returns how the class in dir was graded, and whether there is one.
func Recall(dir string) (Inputs, bool, error) {
	f := folder(dir)
	if s, ok, err := f.readState(); ok || err != nil {
		return s.Inputs, ok, err
	}
	inputs, ok := f.inferInputs()
	return inputs, ok, nil
}

// loadState returns the state of f, which is migrated if f has none in today's form.
// Column is the roster's, if this run has one.
func (f folder) loadState(column string) (state, error) {
	if s, ok, err := f.readState(); ok || err != nil {
		return s, err
	}
	return f.migrate(column)
}

// readState reports false if the state is absent or damaged.
func (f folder) readState() (s state, ok bool, err error) {
	s.Inputs.Settings.Credit = config.ChecksOnly() // for the keys that are newer than the file
	ok = readJSON(f.path(stateFile), &s) == nil
	if s.Version > stateVersion {
		return state{}, false, fmt.Errorf("%s was graded by a newer kata; use that, or name another folder with --out", f)
	}
	return s, ok, nil
}

func readJSON(path string, value any) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, value)
}

func writeJSON(path string, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return disk.WriteFile(path, data, fileMode)
}
