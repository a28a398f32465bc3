package archive

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"fmt"
	"io"

	"eightqueens/tools/internal/lazy"
)

var extension = lazy.Regexp(`(?i)\.(zip|tar|tgz|(tar\.)?(gz|bz2|xz|zst)|rar|7z)$`)

// CutExtension returns name without its archive extension, and whether it had
// one. It also knows formats that Unpack refuses, such as .rar, so that they can
// be reported and are not overlooked.
func CutExtension(name string) (stem string, ok bool) {
	stem = extension().ReplaceAllString(name, "")
	return stem, stem != name
}

// Unpack reads the zip, tar or gzipped tar e, and returns it as a folder that can
// be read until b is closed. The content decides the format, not the name.
// Nesting is the number of archives that e itself is inside.
func (b *Budget) Unpack(e Entry, nesting int) (Entry, error) {
	if nesting >= MaxNesting {
		return Entry{}, errTooDeep
	}
	r, err := b.open(e)
	if err != nil {
		return Entry{}, err
	}
	data, err := b.keep(r)
	if err := errors.Join(err, r.Close()); err != nil {
		return Entry{}, err
	}
	members, err := b.members(data)
	if errors.Is(err, ErrLimit) || errors.Is(err, ErrSpool) {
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

func (b *Budget) members(data *io.SectionReader) ([]member, error) {
	if says(data, 0, "\x1f\x8b") {
		z, err := gzip.NewReader(data)
		if err == nil {
			data, err = b.keep(z)
		}
		if err != nil {
			return nil, damaged(err)
		}
	}
	const tarMagicOffset = 257
	switch {
	case data.Size() == 0:
		return nil, errors.New("the archive is an empty file")
	case says(data, tarMagicOffset, "ustar"):
		return readTar(data)
	case says(data, 0, "PK"):
		return readZip(data)
	}
	return nil, errors.New("it is not a zip, tar or tar.gz archive")
}

// says reports whether data has magic at the given offset.
func says(data io.ReaderAt, offset int64, magic string) bool {
	found := make([]byte, len(magic))
	n, _ := data.ReadAt(found, offset)
	return string(found[:n]) == magic
}

func readZip(data *io.SectionReader) ([]member, error) {
	// Once parsed, the index takes far more memory, so only so much of it is read.
	r := &rationed{ReaderAt: data, left: MaxIndex}
	z, err := zip.NewReader(r, data.Size())
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, damaged(err)
	}
	if len(z.File) > MaxEntries {
		return nil, errTooMany
	}
	r.lifted = true // from here on the Budget counts
	return zipMembers(z), nil
}

// A rationed reader fails after so many bytes, unless the ration is lifted.
type rationed struct {
	io.ReaderAt
	left   int
	lifted bool
}

func (r *rationed) ReadAt(p []byte, offset int64) (int, error) {
	if !r.lifted {
		r.left -= len(p)
		if r.left < 0 {
			return 0, errTooWide
		}
	}
	return r.ReaderAt.ReadAt(p, offset)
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

func readTar(data *io.SectionReader) ([]member, error) {
	var members []member
	index := 0
	r := tar.NewReader(data)
	for len(members) <= MaxEntries {
		h, err := r.Next()
		if errors.Is(err, io.EOF) {
			return members, nil
		}
		if err != nil && !errors.Is(err, tar.ErrInsecurePath) {
			return nil, damaged(err)
		}
		index += len(h.Name)
		if index > MaxIndex {
			return nil, errTooWide
		}
		m := newMember(h.Name, h.Typeflag == tar.TypeDir)
		if h.Typeflag == tar.TypeReg {
			// A file's content follows its header, so it needs no copy.
			start, _ := data.Seek(0, io.SeekCurrent)
			size := h.Size
			if size > data.Size()-start {
				return nil, damaged(io.ErrUnexpectedEOF)
			}
			m.file.open = func() (io.ReadCloser, error) { return io.NopCloser(io.NewSectionReader(data, start, size)), nil }
		}
		members = append(members, m)
	}
	return nil, errTooMany
}

// damaged blames the archive for err, unless the cause is a limit or the spool.
func damaged(err error) error {
	if errors.Is(err, ErrLimit) || errors.Is(err, ErrSpool) {
		return err
	}
	return fmt.Errorf("the archive is damaged (%w)", err)
}
