// Package gradescope writes the zip from which Gradescope builds an autograder.
//
// The format comes from Gradescope's documentation, and has not been tried
// against the live service.
package gradescope

import (
	"archive/zip"
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"

	"eightqueens/tools/internal/config"
	"eightqueens/tools/internal/disk"
)

var (
	//go:embed setup.sh
	setup []byte
	//go:embed run_autograder
	run []byte
)

// Write writes the autograder for an assignment to path. It replaces an earlier
// autograder there, and no other file.
func Write(path string, kata Kata, c config.Config) error {
	switch {
	case !strings.EqualFold(filepath.Ext(path), ".zip"):
		return fmt.Errorf("%s does not end in .zip; name it like autograder.zip", path)
	case !replaceable(path):
		return fmt.Errorf("%s exists, and is not an autograder; choose another name", path)
	case c.Seed > math.MaxInt64:
		return fmt.Errorf("the seed is too large for %s; give at most %d", config.File, int64(math.MaxInt64))
	}
	var bundle bytes.Buffer
	z := zip.NewWriter(&bundle)
	add := func(name string, mode os.FileMode, data []byte) error {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate}
		header.SetMode(mode)
		w, err := z.CreateHeader(header)
		if err == nil {
			_, err = w.Write(data)
		}
		return err
	}
	settings, problems := c.Shareable().Text(), c.Lessons.Private()
	if len(problems) > 0 {
		settings = "problems = \"problems\"\n" + settings
	}
	for _, e := range problems {
		for _, f := range e.AuthorFiles() {
			if err := add("problems/"+e.ID+"/"+f.Name, 0o644, f.Data); err != nil {
				return err
			}
		}
	}
	if err := errors.Join(
		add("setup.sh", 0o755, setup),
		add("run_autograder", 0o755, run),
		add("kata", 0o755, kata.data),
		add("go-version", 0o644, []byte(kata.goVersion+"\n")),
		add(config.File, 0o644, []byte(settings)),
		z.Close(),
	); err != nil {
		return err
	}
	return disk.WriteFile(path, bundle.Bytes(), 0o640)
}

func replaceable(path string) bool {
	z, err := zip.OpenReader(path)
	if err != nil {
		return errors.Is(err, os.ErrNotExist)
	}
	defer func() { _ = z.Close() }() // it was only read
	_, err = z.Open("go-version")
	return err == nil
}
