package workspace

import (
	"bytes"
	"os"
	"slices"

	"eightqueens/tools/internal/lazy"
)

// tasksFile holds the tasks of VS Code. It is JSON with comments, so it is edited as text.
const tasksFile = ".vscode/tasks.json"

const noTasks = "{\n  \"version\": \"2.0.0\",\n  \"tasks\": []\n}\n"

var (
	// jsonComment matches strings too, so that it finds no comment inside one.
	jsonComment = lazy.Regexp(`"(?:[^"\\]|\\.)*"|//.*|/\*(?s:.*?)\*/`)
	taskList    = lazy.Regexp(`"tasks"\s*:\s*\[(\s*\])?`)
)

// tasks returns the learner's tasks with kata's among them.
func (w Workspace) tasks() file {
	data, _ := os.ReadFile(w.Path(tasksFile)) // apply reports what cannot be read
	if len(data) == 0 {
		data = []byte(noTasks)
	}
	added, changed := withTask(data)
	return file{tasksFile, added, changed}
}

// withTask puts kata's task first in a list. It leaves alone a file that has one of that
// name, even in a comment, or that has no list.
func withTask(data []byte) (added []byte, changed bool) {
	code := jsonComment().ReplaceAllFunc(data, func(match []byte) []byte {
		if match[0] == '"' {
			return match
		}
		return bytes.Repeat([]byte(" "), len(match))
	})
	list := taskList().FindSubmatchIndex(code)
	if list == nil || bytes.Contains(data, []byte(`"kata check"`)) {
		return data, false
	}
	task, _ := frame.ReadFile("frame/task.json.txt")
	at, after := list[1], ","
	if empty := list[2] >= 0; empty {
		at, after = list[2], "\n  "
	}
	return slices.Concat(data[:at], []byte("\n"), bytes.TrimRight(task, "\r\n"), []byte(after), data[at:]), true
}
