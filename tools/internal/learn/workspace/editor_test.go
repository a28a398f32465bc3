package workspace

import (
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/course"
)

type taskFile struct {
	Tasks []struct {
		Label          string
		ProblemMatcher struct{ Pattern struct{ Regexp string } }
	}
}

func TestTheTaskJoinsTheLearnersOwn(t *testing.T) {
	const comment = `// "tasks": [ in a comment` + "\n"
	for own, want := range map[string][]string{
		"":              {"kata check"},
		`{"tasks":[ ]}`: {"kata check"},
		comment + `{"url": "a//b", "tasks": [{"label": "mine"}]}`: {"kata check", "mine"},
		`{"tasks": [{"label": "kata check"}]}`:                    {"kata check"},
	} {
		w := Workspace(t.TempDir())
		require.NoError(t, w.write(tasksFile, []byte(own)))
		_, err := LayOut(string(w), course.Lessons()[:1])
		require.NoError(t, err)
		again, err := LayOut(string(w), course.Lessons()[:1])
		require.NoError(t, err)
		assert.Zero(t, again, own)

		data, err := os.ReadFile(w.Path(tasksFile))
		require.NoError(t, err)
		assert.Equal(t, strings.Contains(own, comment), strings.Contains(string(data), comment))
		var got taskFile
		require.NoError(t, json.Unmarshal([]byte(strings.TrimPrefix(string(data), comment)), &got), own)
		var labels []string
		for _, task := range got.Tasks {
			labels = append(labels, task.Label)
		}
		assert.Equal(t, want, labels, own)
	}
}

func TestTheMatcherReadsAFinding(t *testing.T) {
	data, _ := withTask([]byte(noTasks))
	var got taskFile
	require.NoError(t, json.Unmarshal(data, &got))
	match := regexp.MustCompile(got.Tasks[0].ProblemMatcher.Pattern.Regexp).FindStringSubmatch("lessons/practice/maze/maze.go:21:3: See a.go:1:2: here.")
	assert.Equal(t, []string{"lessons/practice/maze/maze.go", "21", "3", "See a.go:1:2: here."}, match[1:])

	clone, err := os.ReadFile("../../../../" + tasksFile)
	require.NoError(t, err)
	assert.JSONEq(t, string(data), strings.Replace(string(clone), "${workspaceFolder}/bin/", "", 1), "a clone has the same task")
}
