package class

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/teach/lms"
)

// adding returns a run that adds a download to the folder of first. Nil files are no download.
func adding(t *testing.T, first Batch, sent files) Batch {
	t.Helper()
	b := first
	b.Add, b.Download = true, nil
	if sent != nil {
		var err error
		b.Download, err = lms.Open(sent.Dir(t), b.Roster)
		require.NoError(t, err)
	}
	return b
}

func TestAddMergesByLesson(t *testing.T) {
	const count = "package count // pass"
	pass, fail, stub := saying("pass"), saying("fail"), string(lessons[0].Stub())
	// Each of sent is a download, and status is what Moodle's worksheet says at the time.
	type download struct {
		status string
		sent   files
	}
	const onTime, late, later = "Submitted", "Submitted - 1 hour late", "Submitted - 2 days 1 hour late"
	first := download{onTime, files{"a.go": pass}}
	for name, c := range map[string]struct {
		downloads []download
		want      float64
		note      string
	}{
		"another lesson, late":      {[]download{first, {late, files{"b.go": count}}}, 19, ""},
		"with the first once more":  {[]download{first, {late, files{"a.go": pass + "\n", "b.go": count}}}, 19, ""},
		"with the first one's stub": {[]download{first, {late, files{"a.go": stub, "b.go": count}}}, 19, ""},
		"the same download again":   {[]download{first, {late, files{"b.go": count}}, {late, files{"b.go": count}}, {late, nil}}, 19, ""},
		"the same work, late":       {[]download{first, {late, files{"a.go": pass}}, {late, nil}}, 10, ""},
		"a new version replaces":    {[]download{first, {late, files{"a.go": fail}}}, 3.6, ""},
		"each has its own days":     {[]download{{late, first.sent}, {later, files{"b.go": count}}}, 16, ""},
		"an extension in Moodle":    {[]download{{late, first.sent}, {later, files{"b.go": count}}, {onTime, nil}}, 20, ""},
		"a worksheet that was old":  {[]download{first, {onTime, files{"b.go": count}}, {late, nil}}, 19, ""},
		"one that is old still":     {[]download{first, {onTime, files{"b.go": count}}}, 20, "the worksheet has not"},
		"work that is not added":    {[]download{first, {late, nil}}, 10, "a later submission"},
		"work that cannot be read":  {[]download{first, {late, files{"b.pdf": ""}}}, 10, "the earlier work is graded"},
	} {
		b := batch(t, files{"1/a.go": ""}.Dir(t), "")
		b.Settings.Lessons, b.Settings.Late.PerDay = course.Catalogue{course.Lessons().Get("01-safety"), course.Lessons().Get("03-count")}, 10
		var row Row
		for i, d := range c.downloads {
			setRoster(t, &b, "Identifier,Status,Grade,Maximum grade,Last modified (grade)\nParticipant 1,"+d.status+",,20,-")
			var sent files
			if d.sent != nil {
				sent = files{}
			}
			for file, text := range d.sent {
				sent["Participant_1_assignsubmission_file/"+file] = text
			}
			b = adding(t, b, sent)
			b.Add = i > 0
			row = finish(t, b).Rows[0]
		}
		assert.Equal(t, number(c.want), points(row.Score), name)
		assertNote(t, c.note, row.Notes, name)
	}
}

func TestARunThatIsStoppedLeavesNothingToPublish(t *testing.T) {
	right, wrong := files{}, files{}
	for id := range 6 {
		right[fmt.Sprint(id, "/a.go")] = saying("pass")
		wrong[fmt.Sprint(id, "/a.go")] = saying("fail")
	}
	first := batch(t, right.Dir(t), "")
	finish(t, first)
	for _, add := range []bool{true, false} {
		ctx, interrupt := context.WithCancel(t.Context())
		stopped := adding(t, first, wrong)
		stopped.Add = add
		stopped.Progress = func(done, _ int) {
			if done == 3 {
				interrupt()
			}
		}
		_, err := stopped.Run(ctx)
		interrupt()
		require.ErrorIs(t, err, context.Canceled)

		s := finish(t, adding(t, first, files{"9/a.go": saying("pass")}))
		assert.Equal(t, []float64{10, 10, 10, 10, 10, 10, 10}, s.scores())
		records, err := os.ReadDir(filepath.Join(first.Out, recordsDir))
		require.NoError(t, err)
		assert.Len(t, records, 7)
	}
}

func TestStoredWorkIsNotGradedOnWhatItLacks(t *testing.T) {
	first := batch(t, files{"Red_3_assignsubmission_file/a.go": saying("pass")}.Dir(t), "")
	finish(t, first)

	b := adding(t, first, nil)
	b.Settings.Credit.Tests = 30
	_, err := b.Run(t.Context())
	require.ErrorContains(t, err, "does not hold the work of Red (3)", "its tests were not read")

	b = adding(t, first, nil)
	setRoster(t, &b, "Identifier,Full name,Group,Grade,Maximum grade,Last modified (grade)\nParticipant 1,Mina,Red,,20,-\nParticipant 3,Max,Blue,,20,-")
	_, err = b.Run(t.Context())
	require.ErrorContains(t, err, "may be that of groups")
}
