package archive

import (
	"bytes"
	"errors"
	"fmt"
	"io"
)

// The limits of one Budget.
const (
	MaxBytes   = 128 << 20 // bytes read, packed and unpacked together
	MaxEntries = 20_000    // files and folders listed
	MaxNesting = 4         // archives within one another
	MaxPath    = 1024      // bytes in a path inside an archive
	MaxIndex   = 4 << 20   // bytes in an archive's list of files
)

// ErrLimit is wrapped by the error for passing one of the limits.
var ErrLimit = errors.New("over the limit")

// A Budget counts what has been read against the limits. The zero value has
// spent nothing. A Budget is not safe for concurrent use, and must be closed.
type Budget struct {
	bytes   int64
	entries int
	spool   spool
}

// List is like e.List, but counts the entries.
func (b *Budget) List(e Entry) ([]Entry, error) {
	entries, err := e.List()
	if err != nil {
		return nil, err
	}
	b.entries += len(entries)
	if b.entries > MaxEntries {
		return nil, errTooMany
	}
	return entries, nil
}

// Read returns the content of the file e, cut off after n bytes.
func (b *Budget) Read(e Entry, n int64) ([]byte, error) {
	r, err := b.open(e)
	if err != nil {
		return nil, err
	}
	var data bytes.Buffer
	err = b.copy(&data, io.LimitReader(r, n))
	return data.Bytes(), errors.Join(err, r.Close())
}

func (b *Budget) open(e Entry) (io.ReadCloser, error) {
	if e.open == nil {
		return nil, ErrSpecial
	}
	// Packed bytes count too, because unpacking can take long and yield nothing.
	b.bytes += min(e.packed, MaxBytes+1)
	if b.bytes > MaxBytes {
		return nil, errTooBig
	}
	return e.open()
}

func (b *Budget) copy(w io.Writer, r io.Reader) error {
	n, err := io.Copy(w, io.LimitReader(r, MaxBytes-b.bytes+1))
	b.bytes += n
	if b.bytes > MaxBytes {
		return errTooBig
	}
	return err
}

var (
	errTooBig  = overLimit(MaxBytes>>20, "MiB")
	errTooMany = overLimit(MaxEntries, "files")
	errTooDeep = overLimit(MaxNesting, "archives within one another")
	errTooLong = overLimit(MaxPath, "bytes in a path")
	errTooWide = overLimit(MaxIndex>>20, "MiB of file names")
)

func overLimit(n int, unit string) error {
	return fmt.Errorf("%w of %d %s; keep only the lesson files", ErrLimit, n, unit)
}
