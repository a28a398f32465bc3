package course

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A workspace must use the versions that the kit tests the lessons with.
func TestTheModuleAgreesWithTheKit(t *testing.T) {
	for name, shipped := range map[string][]byte{"go.mod": GoMod, "go.sum": GoSum} {
		kit, err := os.ReadFile("../../../" + name)
		require.NoError(t, err)
		for line := range strings.Lines(string(shipped)) {
			line, _, _ = strings.Cut(strings.TrimPrefix(line, "require "), "//")
			assert.Contains(t, string(kit), strings.TrimSpace(line), "copy the kit's version into module/%s.txt", name)
		}
	}
}
