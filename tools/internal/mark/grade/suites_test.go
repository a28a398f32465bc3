package grade

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/config"
	"eightqueens/tools/internal/course"
)

func TestSuitesAreWellFormed(t *testing.T) {
	for _, l := range course.Lessons() {
		points := 0
		var earlier []string
		for _, check := range suites[l.ID] {
			assert.NotContains(t, earlier, check.Name, "%s: two checks have one name", l)
			assert.Subset(t, earlier, check.Needs, "%s: %q needs a check that is not before it", l, check.Name)
			assert.Positive(t, check.Points, "%s: %q", l, check.Name)
			earlier, points = append(earlier, check.Name), points+check.Points
		}
		assert.Equal(t, config.DefaultPoints, points, "the points of %s; if it is new, run make generate", l)
	}
}

func TestEveryMistakeIsDocumentedAndShownTwice(t *testing.T) {
	page, err := os.ReadFile("../../../docs/mistakes.md")
	require.NoError(t, err)
	scripts, err := filepath.Glob("../../../../testdata/corpus/*/*.txtar")
	require.NoError(t, err)
	corpus := ""
	for _, path := range scripts {
		script, err := os.ReadFile(path)
		require.NoError(t, err)
		corpus += string(script)
	}
	rules, err := os.ReadFile("../../../../testdata/script/problem/rules.txtar") // no lesson can be given this id
	require.NoError(t, err)
	corpus += strings.Repeat("\nverdict fail forbidden\n", strings.Count(string(rules), "forbidden"))
	ids := []string{""}
	for _, row := range regexp.MustCompile("(?m)^\\| `([a-z-]+)` ").FindAllStringSubmatch(string(page), -1) {
		ids = append(ids, row[1])
		assert.GreaterOrEqual(t, strings.Count(corpus, "\nverdict fail "+row[1]+"\n"), 2, "wrong solutions with %s", row[1])
	}
	for l, suite := range suites {
		for _, check := range suite {
			for _, rule := range check.Rules {
				assert.Contains(t, ids, rule.Mistake, "%s names a mistake that is not in mistakes.md", l)
			}
		}
	}
}
