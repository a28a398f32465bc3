package workspace

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOfManyReplacementsAtOnceEachIsWholeOrRefused(t *testing.T) {
	w := Workspace(t.TempDir())
	var mu sync.Mutex
	done := map[string][]string{} // the texts that were reported as written, by path
	var all sync.WaitGroup
	for i := range 40 {
		all.Go(func() {
			path, text := fmt.Sprintf("lessons/%d/mine_test.go", i%4), strings.Repeat(fmt.Sprintln(i), 1000)
			if w.Replace(path, nil, []byte(text)) == nil {
				mu.Lock()
				defer mu.Unlock()
				done[path] = append(done[path], text)
			}
		})
	}
	all.Wait()
	assert.Len(t, done, 4)
	for path, texts := range done {
		data, err := os.ReadFile(w.Path(path))
		require.NoError(t, err)
		assert.Equal(t, []string{string(data)}, texts)
	}
}
