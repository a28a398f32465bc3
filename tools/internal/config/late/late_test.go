package late

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEachDayBegunCounts(t *testing.T) {
	p := Policy{Grace: 15 * time.Minute}
	for by, days := range map[time.Duration]int{
		-3 * day: 0, 0: 0, p.Grace: 0, p.Grace + time.Second: 1, day + p.Grace: 1, day + time.Hour: 2, 51 * time.Hour: 3,
	} {
		assert.Equal(t, days, p.Days(by), by)
	}
}

func TestThePenaltyIsAShareOfWhatWasEarned(t *testing.T) {
	for _, c := range [][4]float64{{50, 0, 0, 50}, {50, 2, 10, 40}, {6.67, 1, 0.67, 6}, {0.3, 1, 0.03, 0.27}, {50, 11, 50, 0}} {
		penalty, final := Policy{PerDay: 10}.Penalty(c[0], int(c[1]))
		assert.Equal(t, c, [4]float64{c[0], c[1], penalty, final})
	}
}

func TestGradescopesDeadlines(t *testing.T) {
	const sent, due = `"created_at": "2031-03-04T10:00:00.5-08:00"`, `"assignment": {"due_date": "2031-03-04T17:00:00.5Z"}`
	const extended, early = `{"assignment": {"due_date": "2031-03-05T18:00:00.5Z"}}`, `{"assignment": {"due_date": "2031-03-01T18:00:00.5Z"}}`
	path := filepath.Join(t.TempDir(), "metadata.json")
	for fields, want := range map[string]time.Duration{
		due: time.Hour,
		due + `, "users": [{"name": "Mina Example"}]`: time.Hour,
		due + `, "users": [` + extended + `]`:         -day,
		due + `, "users": [{}, ` + extended + `]`:     -day,
		due + `, "users": [` + extended + `, {}]`:     -day,
		due + `, "users": [` + early + `]`:            3 * day,
		due + `, "users": [` + early + `, {}]`:        time.Hour,
		`"assignment": {"due_date": null}`:            0,
	} {
		require.NoError(t, os.WriteFile(path, []byte("{"+sent+","+fields+"}"), 0o600))
		by, err := ByGradescope(path)
		require.NoError(t, err)
		assert.Equal(t, want, by, fields)
	}
	_, err := ByGradescope(path + "x")
	assert.ErrorContains(t, err, "give --metadata")
}
