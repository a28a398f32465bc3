package problem

import (
	_ "embed"
	"os"
	"strings"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/txtar"
)

//go:embed start.txtar
var start string

// Start writes a small working problem to dir. It overwrites nothing.
func Start(dir, name string) error {
	folder := fstest.MapFS{}
	for _, f := range txtar.Parse([]byte(strings.ReplaceAll(start, "NAME", name))).Files {
		folder[f.Name] = &fstest.MapFile{Data: f.Data}
	}
	return os.CopyFS(dir, folder)
}
