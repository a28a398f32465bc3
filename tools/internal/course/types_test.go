package course

import (
	"go/build"
	"go/types"
	"go/version"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"eightqueens/tools/internal/source"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryImportChecks(t *testing.T) {
	for path, load := range Importer() {
		p, err := load()
		require.NoError(t, err)
		assert.Empty(t, p.Errors, path)
	}
}

func TestTheLanguageIsThatOfGoMod(t *testing.T) {
	mod, err := os.ReadFile("../../../go.mod")
	require.NoError(t, err)
	assert.Contains(t, string(mod), "\ngo "+source.Language+".")
}

// A name that the library lacked would fail right work under a newer Go.
func TestTheLibraryHoldsWhatGoPromises(t *testing.T) {
	lists, _ := filepath.Glob(filepath.Join(build.Default.GOROOT, "api", "go1*.txt"))
	if lists == nil {
		t.Skip("this Go comes without its api folder")
	}
	promise := regexp.MustCompile(`(?m)^pkg ([\w/]+), (?:method \(\*?(\w+)\S*\) (\w+)|\w+ (\w+)(?: struct, (?:embedded \*?)?(\w+))?)`)
	seen := 0
	for _, list := range lists {
		text, err := os.ReadFile(list)
		require.NoError(t, err)
		promised := version.Compare(strings.TrimSuffix(filepath.Base(list), ".txt"), "go"+source.Language) <= 0
		for _, m := range promise.FindAllStringSubmatch(string(text), -1) {
			pkg, err := Importer().Import(m[1])
			if err != nil || !promised {
				continue
			}
			seen++
			object := pkg.Scope().Lookup(m[2] + m[4])
			if member := m[3] + m[5]; member != "" && object != nil {
				object, _, _ = types.LookupFieldOrMethod(object.Type(), true, pkg, member)
			}
			assert.NotNil(t, object, m[0])
		}
	}
	assert.Greater(t, seen, 1500)
}
