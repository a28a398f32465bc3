package class

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/config"
	"eightqueens/tools/internal/teach/lms"
)

func TestASecondRunIsRefusedAndTheFirstFinishes(t *testing.T) {
	b := batch(t, files{"1/a.go": saying("pass")}.Dir(t), "")
	second, refusal := b, error(nil)
	second.Begin = func(int, lms.Format) (Grader, error) { return nil, errors.New("the second run began") }
	b.Progress = func(int, int) { _, refusal = second.Run(t.Context()) }
	finish(t, b)
	require.ErrorContains(t, refusal, "another kata class is writing")
	assert.Contains(t, output(t, b, gradesFile), "1,1,graded")
}

func TestWhatAKilledRunLeftIsSwept(t *testing.T) {
	left := []string{"draft/feedback/1.txt", "students/ab.json.new", "published.json.new"}
	state := files{lockFile: ""}
	for _, name := range left {
		state[stateDir+"/"+name] = ""
	}
	b := batch(t, files{"1/a.go": saying("pass")}.Dir(t), "")
	b.Out = state.Dir(t)
	finish(t, b)
	for _, name := range append(left, "draft") {
		_, err := os.Stat(filepath.Join(b.Out, stateDir, name))
		assert.ErrorIs(t, err, os.ErrNotExist, name)
	}
}

func TestAStateIsReadWithTheChecksOnlyForKeysThatItLacks(t *testing.T) {
	inputs, ok, err := Recall(files{stateFile: `{"version": 2, "inputs": {"settings": {"credit": {"tests": 20}}}}`}.Dir(t))
	require.NoError(t, err)
	assert.True(t, ok)
	want := config.ChecksOnly()
	want.Tests = 20
	assert.Equal(t, want, inputs.Settings.Credit)

	_, _, err = Recall(files{stateFile: `{"version": 3}`}.Dir(t))
	assert.ErrorContains(t, err, "a newer kata")
}
