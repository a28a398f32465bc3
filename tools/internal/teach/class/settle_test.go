package class

import (
	"cmp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/config/late"
	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/internal/teach/lms"
)

// earning returns the row of work that earns these points, of 30 each, in the lessons a and b.
func earning(a, b float64) Row {
	lessons := []grade.Lesson{{ID: "a", Score: a}, {ID: "b", Score: b}}
	return Row{Status: Graded, Max: 60, Earned: new(a + b), Result: &grade.Result{Lessons: lessons}}
}

func lateBy(days float64) arrival {
	return arrival{Lateness: lms.Lateness{Late: true, LateBy: time.Duration(days * 24 * float64(time.Hour))}}
}

func TestSettleFindsTheScore(t *testing.T) {
	onTime, earlier, tagged := arrival{}, arrival{Earlier: true}, arrival{Lateness: lms.Lateness{Late: true}}
	for name, c := range map[string]struct {
		a, b     arrival
		decision lms.Decision
		grade    string
		days     int
		note     string
	}{
		"on time":                  {onTime, onTime, lms.Decision{}, "50/60", 0, ""},
		"within the grace":         {lateBy(0.001), lateBy(0.001), lms.Decision{}, "50/60", 0, ""},
		"all late":                 {lateBy(2), lateBy(2), lms.Decision{}, "40/60", 2, "2 days late; earned 50, penalty 10, final 40"},
		"one lesson late":          {earlier, tagged, lms.Decision{}, "48/60", 1, "counts as 1 day, for b;"},
		"each by its own days":     {lateBy(1), lateBy(3), lms.Decision{}, "41/60", 3, "for a (1 day), b;"},
		"days for what was late":   {onTime, tagged, lms.Decision{DaysLate: new(3)}, "44/60", 3, ""},
		"days for what came last":  {earlier, onTime, lms.Decision{DaysLate: new(3)}, "44/60", 3, ""},
		"days for all":             {onTime, onTime, lms.Decision{DaysLate: new(3)}, "35/60", 3, ""},
		"days do not raise others": {lateBy(1), lateBy(3), lms.Decision{DaysLate: new(2)}, "43/60", 2, ""},
		"an extension":             {lateBy(1), lateBy(3), lms.Decision{DaysLate: new(0)}, "50/60", 0, ""},
		"a score is final":         {tagged, tagged, lms.Decision{Score: new(55.0)}, "55/60", 1, ""},
		"adjust after the penalty": {lateBy(2), lateBy(2), lms.Decision{Adjust: 5}, "45/60", 2, "penalty 10, final 45"},
		"adjust past the maximum":  {onTime, onTime, lms.Decision{Adjust: 15}, "65/60", 0, ""},
		"adjust down to zero":      {onTime, onTime, lms.Decision{Adjust: -55}, "0/60", 0, "stops at 0"},
		"excused":                  {tagged, tagged, lms.Decision{Excused: true}, "excused, 50/60", 1, ""},
	} {
		s := student{Work: "w", Arrivals: map[string]arrival{"a": c.a, "b": c.b}}
		s.Lateness = c.b.Lateness
		row, _ := rules{Late: late.Policy{PerDay: 10, Grace: time.Hour}}.settle(s, earning(30, 20), c.decision)
		assert.Equal(t, c.grade, row.grade(), name)
		assert.Equal(t, c.days, row.DaysLate, name)
		assertNote(t, c.note, row.Concerns(), name)
	}
}

func assertNote(t *testing.T, want string, notes []string, name string) {
	t.Helper()
	if want == "" {
		assert.Empty(t, notes, name)
	}
	assert.Contains(t, strings.Join(notes, "\n"), want, name)
}

func TestAdjustNeedsAScore(t *testing.T) {
	row, _ := rules{}.settle(student{Work: noWork}, Row{Status: Missing, Max: 60}, lms.Decision{Adjust: 5})
	assert.Nil(t, row.Score)
	assertNote(t, "no score to add it to", row.Notes, "")
}

// A step is one run for one student, whose work earns 40 of 60 unless it says otherwise.
type step struct {
	found     string // in the roster, out of 100
	work      string
	earned    float64
	max       float64
	decision  lms.Decision
	overwrite bool

	want string // the mark that is uploaded, or held or kept
	note string
}

func TestSettleOverSeveralRuns(t *testing.T) {
	const (
		canvas = "Student,ID,Section,Queens (1)\nPoints Possible,,,100\nMina,1,A,"
		moodle = "Identifier,Last modified (grade),Maximum grade,Grade\nParticipant 1,-,100.0,"
	)
	score := func(n float64) lms.Decision { return lms.Decision{Score: &n} }
	extra := lms.Decision{Adjust: 23}
	excused, own := lms.Decision{Excused: true}, step{want: "66.67"}
	for name, c := range map[string]struct {
		roster string
		late   bool
		steps  []step
	}{
		"kata's own mark is replaced": {canvas, false, []step{own, {found: "66.67", earned: 30, want: "50"}}},
		"a return to an earlier mark is somebody's": {canvas, false, []step{
			own, {earned: 30, want: "50"}, {found: "50", earned: 30, want: "50"}, {found: "66.67", earned: 30, want: "held", note: "has put 66.67"},
		}},
		"a mark from before the first run": {canvas, false, []step{
			{found: "24", want: "held", note: "has put 24"},
			{want: "held", note: "has put 24"},
			{found: "24", decision: lms.Decision{Adjust: 1}, want: "held", note: "has put 24"},
			{found: "24", overwrite: true, want: "66.67", note: "24 becomes 66.67"},
			{found: "24", want: "66.67", note: "24 becomes 66.67"},
			{found: "66.67", want: "66.67"},
		}},
		"a new score replaces it, and an old one does not": {canvas, false, []step{
			{found: "24", decision: score(30), want: "50", note: "24 becomes 50"},
			{found: "70", decision: score(30), want: "held", note: "has put 70"},
		}},
		"a kept mark stays out": {canvas, false, []step{
			{found: "97.92", want: "held", note: "the score 58.75"},
			{found: "97.92", decision: score(58.75), want: "kept"},
			{decision: score(58.75), overwrite: true, want: "kept"},
			{found: "97.92", want: "held", note: "has put 97.92"},
		}},
		"Canvas takes extra credit": {canvas, false, []step{
			{decision: extra, want: "105"}, {found: "105", decision: extra, want: "105"}, {found: "105", want: "66.67"},
		}},
		"Moodle does not": {moodle, false, []step{
			own, {found: "66.7", decision: extra, overwrite: true, want: "held", note: "skip the mark 105"},
			{found: "66.7", decision: lms.Decision{Adjust: 20}, want: "100"},
			{found: "105.0", decision: extra, want: "kept"},
		}},
		"a mark that is no number": {canvas, false, []step{{found: "B+", want: "held", note: "alone; to replace it"}}},
		"Canvas's late policy": {canvas, true, []step{
			own, {found: "60", want: "kept"},
			{found: "60", earned: 45, want: "held", note: "Canvas's late policy"},
			{found: "60", earned: 45, overwrite: true, want: "75", note: "60 becomes 75"},
			{found: "67.5", earned: 45, want: "kept"},
		}},
		"a new mark that may not have been uploaded": {canvas, true, []step{
			own, {earned: 45, want: "75"}, {found: "60", earned: 45, want: "held", note: "Canvas's late policy"},
		}},
		"no policy raises a mark":    {canvas, true, []step{own, {found: "80", want: "held", note: "has put 80"}}},
		"or lowers one that is due":  {canvas, false, []step{own, {found: "60", want: "held", note: "has put 60"}}},
		"Moodle rounds kata's mark":  {moodle, false, []step{own, {found: "66.7", earned: 30, want: "50"}}},
		"and not by much":            {moodle, false, []step{own, {found: "66.5", want: "held", note: "has put 66.5"}}},
		"EX lasts as its decision":   {canvas, false, []step{{decision: excused, want: "EX"}, {found: "EX", decision: excused, want: "EX"}, {found: "EX", want: "66.67"}}},
		"somebody else's EX lasts":   {canvas, false, []step{{found: "EX", decision: excused, want: "kept"}, {found: "EX"}}},
		"Moodle cannot excuse":       {moodle, false, []step{{decision: excused}, {found: "50.0", decision: excused, note: "exclude the grade"}}},
		"an extension ahead of work": {canvas, false, []step{{work: noWork, decision: lms.Decision{DaysLate: new(0)}, want: "66.67"}, {decision: lms.Decision{DaysLate: new(0)}, want: "66.67"}}},
		"a decision waits when the work changes": {canvas, false, []step{
			own, {decision: score(30), want: "50"},
			{work: "new", decision: score(30), want: "held", note: "work has changed"},
			{work: "new", decision: score(30), overwrite: true, want: "held", note: "work has changed"},
			{work: "new", decision: lms.Decision{Score: new(30.0), Comment: "Still"}, want: "50"},
		}},
		"or came with it": {canvas, false, []step{own, {work: "new", decision: score(30), want: "held", note: "work has changed"}}},
		"or the points change": {canvas, false, []step{
			{decision: lms.Decision{Adjust: 5}, want: "75"},
			{max: 90, decision: lms.Decision{Adjust: 5}, want: "held", note: "+5 out of 60"},
			{max: 90, want: "44.44"},
		}},
	} {
		var h history
		for i, step := range c.steps {
			roster, err := lms.ReadRoster([]byte(c.roster+step.found), "")
			require.NoError(t, err)
			s := student{Student: roster.Students[0], Work: cmp.Or(step.work, "first"), History: h}
			s.Late = c.late
			row := earning(cmp.Or(step.earned, 40), 0)
			row.Max = cmp.Or(step.max, 60)

			row, h = rules{Roster: roster, Overwrite: step.overwrite}.settle(s, row, step.decision)
			got := string(row.upload)
			if row.Held {
				got += "held"
			}
			if row.Kept {
				got += "kept"
			}
			assert.Equal(t, step.want, got, "%s, run %d", name, i+1)
			assertNote(t, step.note, row.Notes, name)
		}
	}
}
