package gradescope

import (
	"bytes"
	"context"
	"debug/buildinfo"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"eightqueens/tools/internal/disk"
	"eightqueens/tools/internal/lazy"
)

// A Kata is the program, built for Gradescope's machines: linux/amd64.
type Kata struct {
	data      []byte
	goVersion string // the release of Go that built it, and that will compile the students' work
}

var release = lazy.Regexp(`go1\.\d+(\.\d+|rc\d+)`)

// Program returns the kata to pack: the file named, if one is; else this very
// program, if it suits; else one built from the source in the folder kit.
func Program(ctx context.Context, named, kit string) (Kata, error) {
	if named != "" {
		return read(named)
	}
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		return crossBuild(ctx, kit)
	}
	self, err := os.Executable()
	if err != nil {
		return Kata{}, err
	}
	return read(self)
}

func crossBuild(ctx context.Context, kit string) (Kata, error) {
	if _, err := os.Stat(filepath.Join(kit, "tools", "kata")); err != nil {
		return Kata{}, errors.New("the autograder needs a kata for linux/amd64; run this in a clone of the kit, or name one from make dist with --binary")
	}
	dir, remove, err := disk.TempDir()
	if err != nil {
		return Kata{}, err
	}
	defer remove()
	cmd := exec.CommandContext(ctx, "go", "build", "-ldflags=-s -w", "-o", filepath.Join(dir, "kata"), "./tools/kata")
	cmd.Dir = kit
	cmd.Env = append(os.Environ(), "GOOS=linux", "GOARCH=amd64", "GOAMD64=v1", "TMPDIR="+disk.TempRoot(), "CGO_ENABLED=0")
	if output, err := cmd.CombinedOutput(); err != nil {
		return Kata{}, fmt.Errorf("cannot build kata for linux/amd64: %w: %.500s", err, output)
	}
	return read(filepath.Join(dir, "kata"))
}

func read(path string) (Kata, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return Kata{}, err
	}
	info, err := buildinfo.Read(bytes.NewReader(data))
	has := func(key, value string) bool {
		return slices.Contains(info.Settings, debug.BuildSetting{Key: key, Value: value})
	}
	if err != nil || !strings.HasPrefix(info.Path, "eightqueens/tools/kata") || !has("GOOS", "linux") || !has("GOARCH", "amd64") {
		return Kata{}, fmt.Errorf("%s is not a kata for linux/amd64; unpack that archive from make dist, and name the kata in it", path)
	}
	version := release().FindString(info.GoVersion)
	if version == "" {
		return Kata{}, fmt.Errorf("%s was built with %s; build it with a release of Go, which Gradescope can download", path, info.GoVersion)
	}
	return Kata{data, version}, nil
}
