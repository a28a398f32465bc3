package class

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestASecondRunIsRefusedAndTheFirstFinishes(t *testing.T) {
	b := batch(t, files{"1/a.go": saying("pass")}.Dir(t), "")
	second, refusal := b, error(nil)
	second.Begin = func() error { return errors.New("the second run began") }
	b.Progress = func(int) { _, refusal = second.Run(t.Context()) }
	run(t, b)
	require.ErrorContains(t, refusal, "another kata class is writing")
	assert.Contains(t, output(t, b, gradesFile), "1,1,graded")
}

func TestWhatAKilledRunLeftIsSwept(t *testing.T) {
	left := []string{"draft/feedback/1.txt", "students/ab.json.new", "published.json.new"}
	state := files{stateDir + "/" + lockFile: ""}
	for _, name := range left {
		state[stateDir+"/"+name] = ""
	}
	b := batch(t, files{"1/a.go": saying("pass")}.Dir(t), "")
	b.Out = state.Dir(t)
	run(t, b)
	for _, name := range append(left, draftDir) {
		_, err := os.Stat(filepath.Join(b.Out, stateDir, name))
		assert.ErrorIs(t, err, os.ErrNotExist, name)
	}
}
