// Package archive shows folders, zips and tars as one kind of read-only tree,
// and bounds what reading an untrusted one can cost.
//
// No file is made under a name from an archive and no link is followed, so no
// entry can reach outside the tree that it is in.
package archive

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"unicode"

	"eightqueens/tools/internal/source"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

// ErrSpecial is the error for reading a link, a pipe or a device.
var ErrSpecial = errors.New("it is a link, pipe or device; use the file itself")

// An Entry is a file, a folder, or something special such as a link. Nothing is
// read until it is asked for, and an Entry is safe for concurrent use.
type Entry struct {
	// Name is the base name, in printable UTF-8. An archive may repeat a name.
	Name string

	list   func() ([]Entry, error)       // set for a folder
	open   func() (io.ReadCloser, error) // set for a file
	packed int64                         // the compressed size of a file in a zip
}

// IsDir reports whether e is a folder.
func (e Entry) IsDir() bool { return e.list != nil }

// IsSpecial reports whether e is neither a file nor a folder.
func (e Entry) IsSpecial() bool { return e.list == nil && e.open == nil }

// Packed returns the compressed size of a file in a zip, and otherwise 0.
func (e Entry) Packed() int64 { return e.packed }

// IsClutter reports whether e is hidden, or was left by an editor or a file manager.
func (e Entry) IsClutter() bool {
	switch strings.ToLower(e.Name) {
	case "__macosx", "thumbs.db", "desktop.ini":
		return true
	}
	return strings.HasPrefix(e.Name, ".") || strings.HasSuffix(e.Name, "~")
}

// List returns what a folder holds, sorted by name. A file holds nothing.
func (e Entry) List() ([]Entry, error) {
	if !e.IsDir() {
		return nil, nil
	}
	return e.list()
}

// Stat returns the entry at path. If path itself is a link, it is followed.
func Stat(path string) (Entry, error) {
	info, err := os.Stat(path)
	if err != nil {
		return Entry{}, err
	}
	abs, err := filepath.Abs(path)
	if err != nil {
		return Entry{}, err
	}
	return onDisk(abs, info.Mode()), nil
}

func onDisk(path string, mode fs.FileMode) Entry {
	e := Entry{Name: Printable(decodeName(filepath.Base(path)))}
	switch {
	case mode.IsRegular():
		e.open = func() (io.ReadCloser, error) { return openFile(path) }
	case mode.IsDir():
		e.list = func() ([]Entry, error) {
			found, err := os.ReadDir(path)
			entries := make([]Entry, len(found))
			for i, f := range found {
				entries[i] = onDisk(filepath.Join(path, f.Name()), f.Type())
			}
			return entries, err
		}
	}
	return e
}

// openFile opens a regular file. It does not wait if path is a pipe.
func openFile(path string) (*os.File, error) {
	f, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, err
	}
	if info, err := f.Stat(); err != nil || !info.Mode().IsRegular() {
		return nil, errors.Join(ErrSpecial, f.Close())
	}
	return f, nil
}

// decodeName reads a file name in UTF-8, GBK or the zip format's own CP437.
func decodeName(raw string) string {
	name, _ := source.Decode([]byte(raw), charmap.CodePage437)
	return string(name)
}

// Printable drops the characters that could steer a terminal, and joins the
// accents that macOS stores apart from their letters. The two joiners stay, since
// Persian and Indian names are spelled with them.
func Printable(s string) string {
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) && r != '\u200c' && r != '\u200d' {
			return -1
		}
		return r
	}, s))
}
