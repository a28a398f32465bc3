package main

import (
	"cmp"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func init() {
	// quoted PAGE: require that this page of the kit shows the latest output.
	commands["quoted"] = func(ts *testscript.TestScript, _ bool, args []string) {
		page := strings.ReplaceAll(ts.ReadFile(ts.Getenv("KIT")+"/"+args[0]), "bin/kata", "kata")
		if !strings.Contains(page, "```\n"+ts.ReadFile("stdout")+"```") {
			ts.Fatalf("%s does not show this output", args[0])
		}
	}
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	kit := os.DirFS(root)
	pages, err := fs.Glob(kit, "tools/docs/*.md")
	require.NoError(t, err)
	for _, page := range append(pages, "README.md", "CONTRIBUTING.md", "tools/README.md") {
		text, err := fs.ReadFile(kit, page)
		require.NoError(t, err)
		for _, link := range regexp.MustCompile(`\]\(([\w./-]*)(?:#([\w-]+))?\)`).FindAllSubmatch(text, -1) {
			target := path.Join(path.Dir(page), cmp.Or(string(link[1]), path.Base(page)))
			if strings.HasPrefix(target, "lessons/") { // those are the learner's
				continue
			}
			_, err := fs.Stat(kit, target)
			if assert.NoError(t, err, page) && link[2] != nil {
				there, _ := fs.ReadFile(kit, target)
				heading := regexp.MustCompile(`(?im)^#+ ` + strings.ReplaceAll(string(link[2]), "-", "[ -]") + `$`)
				assert.True(t, heading.Match(there), "%s: %s", page, link[0])
			}
		}
	}
}
