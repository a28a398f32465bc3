package main

import (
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
		for _, link := range regexp.MustCompile(`\]\(([\w./-]+)[#)]`).FindAllSubmatch(text, -1) {
			if target := path.Join(path.Dir(page), string(link[1])); !strings.HasPrefix(target, "lessons/") { // those are the learner's
				_, err := fs.Stat(kit, target)
				assert.NoError(t, err, page)
			}
		}
	}
}
