package build

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"
)

// CacheDir returns the folder where kata keeps what it can always make again.
// The variable KATA_CACHE moves it.
func CacheDir() string {
	if dir := os.Getenv("KATA_CACHE"); dir != "" {
		return dir
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		return filepath.Join(os.TempDir(), fmt.Sprint("eightqueens-", os.Getuid()))
	}
	return filepath.Join(dir, "eightqueens")
}

// Remember writes value as JSON to a file in the cache, if it can. A reader
// takes a missing or half-written file for a miss.
func Remember(path string, value any) {
	if data, err := json.Marshal(value); err == nil && os.MkdirAll(filepath.Dir(path), 0o700) == nil {
		_ = os.WriteFile(path, data, 0o600)
	}
}

// Identity tells this build of kata, which has the hidden tests compiled in, from any other.
func Identity() string { return identity() }

// Go's linker puts a hash of the whole program near its start.
var identity = sync.OnceValue(func() string {
	start := make([]byte, 64<<10)
	path, _ := os.Executable()
	if file, err := os.Open(path); err == nil {
		defer file.Close()
		if _, err := io.ReadFull(file, start); err == nil {
			return fmt.Sprintf("%x", sha256.Sum256(start))
		}
	}
	return fmt.Sprint("process ", os.Getpid())
})
