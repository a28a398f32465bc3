package grade

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/dev/seal"
	"eightqueens/tools/internal/course"
	"eightqueens/tools/judge"
)

func TestHintsFitTheChecks(t *testing.T) {
	heading := regexp.MustCompile(`(?m)^### (.*?)\r?$`)
	for _, l := range course.Lessons() {
		t.Run(l.ID, func(t *testing.T) {
			path := l.Dir() + "/hints.md"
			if !seal.Intact(os.DirFS("../../../.."), path) {
				t.Skip("a learner has changed the hints; if you are their author, run make generate")
			}
			page, err := os.ReadFile("../../../../" + path)
			require.NoError(t, err)
			for _, match := range heading.FindAllStringSubmatch(string(page), -1) {
				for name := range strings.SplitSeq(match[1], ", ") {
					begins := func(check judge.Check) bool { return strings.HasPrefix(check.Name, name) }
					assert.True(t, name != "" && slices.ContainsFunc(suites[l.ID], begins), "%s has a hint for %q, which names no check", path, name)
				}
			}
			for _, check := range suites[l.ID] {
				if len(check.Needs) > 0 {
					assert.NotEmpty(t, l.HintsFor(check.Name), "%s has no hint for %q", path, check.Name)
				}
			}
		})
	}
}
