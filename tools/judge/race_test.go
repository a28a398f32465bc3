package judge_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"eightqueens/tools/judge"
)

// workers has three goroutines run the case numbered n. Each case is one line.
const workers = `import ("sync"; "sync/atomic")
func Count(n int) int {
	var (total int; mu sync.Mutex; sum atomic.Int64; wg sync.WaitGroup)
	parts, table, one := make([]int, 3), map[int]int{}, func() int { return 1 }
	for w := range 3 {
		wg.Go(func() {
			switch n {
%s			}
		})
	}
	wg.Wait()
	return total
}`

func TestRace(t *testing.T) {
	const firstLine = 9 // of the cases
	cases := []struct {
		code    string
		target  string // of the race, if there is one
		certain bool
	}{
		{"total += w", "total", true},
		{"total = total + w", "total", true},
		{"parts[0]++", "parts[0]", true},
		{"table[w] = 1", "table[w]", true},
		{"total += one()", "total", false},
		{code: "mu.Lock(); total += w; mu.Unlock()"},
		{code: "sum.Add(1)"},
		{code: "parts[w]++"},
		{code: "own := 0; own += w"},
		{code: "if w == 0 { total++; total++ }"},
		{code: `panic("no answer")`},
	}
	var lines strings.Builder
	for n, c := range cases {
		fmt.Fprintf(&lines, "case %d: %s\n", n, c.code)
	}
	// All share one process, so a race must not be left over for the calls after it.
	v := verdict(t, counter(t, fmt.Sprintf(workers, &lines)), func(j *judge.T) {
		for n, c := range cases {
			race, found := j.Race(func() { call(j, n) })
			if assert.Equal(t, c.target != "", found, c.code) && found {
				assert.Equal(t, c.target, race.Site.Target, c.code)
				assert.Equal(t, fmt.Sprint("count.go:", firstLine+n), race.Site.Where(), c.code)
				assert.Equal(t, c.certain, race.Certain, c.code)
			}
		}
		call(j, 0)
		assert.Empty(t, j.Last().Race, "an ordinary call holds no goroutine")
	})
	assert.Equal(t, judge.Pass, v.Status, v.Message)
}
