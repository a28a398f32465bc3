// Dist writes an archive of kata for each system to dist/, and their checksums.
// Run it as "make dist", or with targets such as linux/amd64 to build only those.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing/fstest"
	"time"
)

var targets = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64"}

const readme = `Eight Queens: learn backtracking by writing it in Go.

You need Go 1.26 or later, from https://go.dev/dl
Move kata to a folder on your PATH, and run:

    kata init queens
    cd queens
    kata watch

If something does not work, run kata doctor.
`

func main() {
	if len(os.Args) > 1 {
		targets = os.Args[1:]
	}
	if err := dist("dist", targets); err != nil {
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(2)
	}
}

func dist(dir string, targets []string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	described, _ := exec.Command("git", "describe", "--tags", "--always").Output() // there may be no git
	version := cmp.Or(strings.TrimSpace(string(described)), "devel")
	fmt.Fprintln(os.Stderr, "Building kata for each system. The first time takes some minutes.")
	var sums []byte
	for _, target := range targets {
		system, arch, _ := strings.Cut(target, "/")
		program, err := build(system, arch, version)
		if err != nil {
			return fmt.Errorf("building for %s: %w", target, err)
		}
		name, data, err := pack(system, arch, program)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			return err
		}
		fmt.Println(filepath.Join(dir, name))
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), name)
	}
	return os.WriteFile(filepath.Join(dir, "SHA256SUMS"), sums, 0o644)
}

func build(system, arch, version string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "kata-dist-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "kata")
	cmd := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w -X main.version="+version, "-o", path, "eightqueens/tools/kata")
	cmd.Env = append(cmd.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch)
	cmd.Stderr = os.Stderr
	if err := cmd.Run(); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

// pack returns the name and content of the kind of archive that the system opens.
func pack(system, arch string, program []byte) (name string, data []byte, err error) {
	folder := func(executable string) fs.FS {
		return fstest.MapFS{
			executable:   {Data: program, Mode: 0o755, ModTime: time.Now()},
			"README.txt": {Data: []byte(readme), Mode: 0o644, ModTime: time.Now()},
		}
	}
	name = "kata-" + system + "-" + arch
	var b bytes.Buffer
	if system == "windows" {
		archive := zip.NewWriter(&b)
		err = errors.Join(archive.AddFS(folder("kata.exe")), archive.Close())
		return name + ".zip", b.Bytes(), err
	}
	compressed := gzip.NewWriter(&b)
	archive := tar.NewWriter(compressed)
	err = errors.Join(archive.AddFS(folder("kata")), archive.Close(), compressed.Close())
	return name + ".tar.gz", b.Bytes(), err
}
