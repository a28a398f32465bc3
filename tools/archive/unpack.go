package archive

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"regexp"
)

var extension = regexp.MustCompile(`(?i)\.(zip|tar|tgz|(tar\.)?(gz|bz2|xz|zst)|rar|7z)$`)

// CutExtension returns name without its archive extension, and whether it had
// one. It also knows formats that Unpack refuses, such as .rar, so that they can
// be reported and are not overlooked.
func CutExtension(name string) (stem string, ok bool) {
	stem = extension.ReplaceAllString(name, "")
	return stem, stem != name
}

// Unpack reads the zip, tar or gzipped tar e into memory and returns it as a
// folder. The content decides the format, not the name. Nesting is the number of
// archives that e itself is inside.
func (b *Budget) Unpack(e Entry, nesting int) (Entry, error) {
	if nesting >= MaxNesting {
		return Entry{}, errTooDeep
	}
	data, err := b.Read(e, MaxBytes+1)
	if err != nil {
		return Entry{}, err
	}
	members, err := b.members(data)
	if errors.Is(err, ErrLimit) {
		return Entry{}, err
	}
	if err != nil {
		return Entry{}, fmt.Errorf("%w; pack the files again as a plain .zip", err)
	}
	for _, m := range members {
		if len(m.path) > MaxPath {
			return Entry{}, errTooLong
		}
	}
	return folder(e.Name, members), nil
}

// OpenZip returns the zip at path as a folder that can be read until the Closer
// is closed. Only the index is held in memory, so no limit applies to the whole.
func OpenZip(path string) (Entry, io.Closer, error) {
	e, err := Stat(path)
	if err != nil {
		return Entry{}, nil, err
	}
	if e.open == nil {
		return Entry{}, nil, ErrSpecial
	}
	z, err := zip.OpenReader(path)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return Entry{}, nil, err
	}
	return folder(e.Name, zipMembers(&z.Reader)), z, nil
}

func (b *Budget) members(data []byte) ([]member, error) {
	if bytes.HasPrefix(data, []byte("\x1f\x8b")) {
		z, err := gzip.NewReader(bytes.NewReader(data))
		if err == nil {
			data, err = b.readAll(z)
		}
		if errors.Is(err, ErrLimit) {
			return nil, err
		}
		if err != nil {
			return nil, damaged(err)
		}
	}
	const tarMagicOffset = 257
	switch {
	case len(data) == 0:
		return nil, errors.New("the archive is an empty file")
	case len(data) > tarMagicOffset && bytes.HasPrefix(data[tarMagicOffset:], []byte("ustar")):
		return readTar(data)
	case bytes.HasPrefix(data, []byte("PK")):
		return readZip(data)
	}
	return nil, errors.New("it is not a zip, tar or tar.gz archive")
}

func readZip(data []byte) ([]member, error) {
	// Count the index's records first: once parsed, they take far more memory.
	if bytes.Count(data, []byte("PK\x01\x02")) > MaxEntries {
		return nil, errTooMany
	}
	z, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, damaged(err)
	}
	return zipMembers(z), nil
}

func zipMembers(z *zip.Reader) []member {
	var members []member
	for _, f := range z.File {
		m := newMember(f.Name, f.Mode().IsDir())
		if f.Mode().IsRegular() {
			m.file.packed = int64(min(f.CompressedSize64, MaxBytes+1))
			m.file.open = func() (io.ReadCloser, error) { return openZipped(f) }
		}
		members = append(members, m)
	}
	return members
}

func openZipped(f *zip.File) (io.ReadCloser, error) {
	const encrypted = 1 // a bit of the header's flags
	if f.Flags&encrypted != 0 {
		return nil, errors.New("it needs a password; pack the files again without one")
	}
	r, err := f.Open()
	if err != nil {
		return nil, fmt.Errorf("%w; pack the files again as a plain .zip", err)
	}
	return r, nil
}

func readTar(data []byte) ([]member, error) {
	var members []member
	rest := bytes.NewReader(data)
	r := tar.NewReader(rest)
	for len(members) <= MaxEntries {
		h, err := r.Next()
		if errors.Is(err, io.EOF) {
			return members, nil
		}
		if err != nil && !errors.Is(err, tar.ErrInsecurePath) {
			return nil, damaged(err)
		}
		m := newMember(h.Name, h.Typeflag == tar.TypeDir)
		if h.Typeflag == tar.TypeReg {
			// A file's content follows its header, so it needs no copy.
			content := data[len(data)-rest.Len():]
			if h.Size > int64(len(content)) {
				return nil, damaged(io.ErrUnexpectedEOF)
			}
			m.file.open = inMemory(content[:h.Size])
		}
		members = append(members, m)
	}
	return nil, errTooMany
}

func damaged(err error) error { return fmt.Errorf("the archive is damaged (%w)", err) }
