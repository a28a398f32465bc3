package archive

import (
	"errors"
	"fmt"
	"io"
	"os"
)

// ErrSpool is wrapped by the error for a temporary file that cannot be written.
// That is the machine's fault, not the archive's.
var ErrSpool = errors.New("cannot write to the temporary folder")

// A spool keeps archives one after another in a temporary file, so that a large
// one costs no memory. The file is made when it is first written to.
type spool struct {
	file *os.File
	size int64
}

func (s *spool) Write(p []byte) (n int, err error) {
	if s.file == nil {
		s.file, err = scratchFile()
	}
	if err == nil {
		n, err = s.file.Write(p)
	}
	s.size += int64(n)
	if err != nil {
		return n, fmt.Errorf("%w (%w); make room there", ErrSpool, err)
	}
	return n, nil
}

// keep copies r to the spool, and returns the copy.
func (b *Budget) keep(r io.Reader) (*io.SectionReader, error) {
	start := b.spool.size
	err := b.copy(&b.spool, r)
	return io.NewSectionReader(b.spool.file, start, b.spool.size-start), err
}

// Close releases what b has unpacked, which can then no longer be read.
func (b *Budget) Close() {
	if b.spool.file != nil {
		b.spool.file.Close()
	}
}
