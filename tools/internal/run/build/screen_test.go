package build_test

import (
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/run/build"
)

func TestTheManualListsTheAllowedPackages(t *testing.T) {
	page, err := os.ReadFile("../../../docs/grading.md")
	require.NoError(t, err)
	var listed []string
	for _, name := range regexp.MustCompile("`(.+?)`").FindAllSubmatch(regexp.MustCompile(`these packages:[^.]*`).Find(page), -1) {
		listed = append(listed, string(name[1]))
	}
	assert.Equal(t, build.Allowed, listed)
}
