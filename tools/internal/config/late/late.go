// Package late works out what late work costs.
package late

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"slices"
	"time"

	"eightqueens/tools/words"
)

const day = 24 * time.Hour

// A Policy is the [late] table of the settings.
type Policy struct {
	PerDay float64       // percent of the earned score for each day begun
	Grace  time.Duration // moves the deadline
}

// Days returns the days begun by work that came this long after the deadline.
func (p Policy) Days(by time.Duration) int {
	return max(0, int(math.Ceil(float64(by-p.Grace)/float64(day))))
}

// Penalty returns the points that the days cost, and the points that are left.
func (p Policy) Penalty(earned float64, days int) (penalty, final float64) {
	cents := math.Round(earned * min(100, p.PerDay*float64(days)))
	return cents / 100, (math.Round(100*earned) - cents) / 100
}

// Sentence tells a student what their lateness cost.
func Sentence(earned, penalty float64, days int) string {
	if penalty == 0 {
		return "Handed in late. No points are taken off here for that."
	}
	return fmt.Sprintf("You earned %g points. The late penalty, for %s, is %g.", earned, words.Count(days, "day"), penalty)
}

// ByGradescope reads submission_metadata.json, and returns how long after the
// deadline the work came. A student's own deadline goes before the assignment's,
// and a group has the latest of its members'.
func ByGradescope(path string) (time.Duration, error) {
	type assignment struct {
		Due time.Time `json:"due_date"`
	}
	var metadata struct {
		Created    time.Time `json:"created_at"`
		Assignment assignment
		Users      []struct{ Assignment assignment }
	}
	data, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(data, &metadata)
	}
	if err != nil {
		return 0, fmt.Errorf("cannot read %s (%w); give --metadata the submission_metadata.json that Gradescope wrote", path, err)
	}
	var deadlines []time.Time
	for _, user := range metadata.Users {
		if user.Assignment.Due.IsZero() {
			user.Assignment = metadata.Assignment
		}
		deadlines = append(deadlines, user.Assignment.Due)
	}
	due := metadata.Assignment.Due
	if len(deadlines) > 0 {
		due = slices.MaxFunc(deadlines, time.Time.Compare)
	}
	if due.IsZero() || metadata.Created.IsZero() {
		return 0, nil
	}
	return metadata.Created.Sub(due), nil
}
