//go:build !windows

package archive

import "os"

// scratchFile returns a temporary file that not even a kill leaves behind.
func scratchFile() (*os.File, error) {
	file, err := os.CreateTemp("", "kata-")
	if err != nil {
		return nil, err
	}
	return file, os.Remove(file.Name())
}
