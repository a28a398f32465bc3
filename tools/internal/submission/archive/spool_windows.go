package archive

import (
	"crypto/rand"
	"os"
	"path/filepath"

	"golang.org/x/sys/windows"
)

// scratchFile returns a temporary file that not even a kill leaves behind.
func scratchFile() (*os.File, error) {
	path := filepath.Join(os.TempDir(), "kata-"+rand.Text())
	return os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL|windows.O_FILE_FLAG_DELETE_ON_CLOSE, 0o600)
}
