// Package cache keeps what kata can always make again: grades, compiled packages'
// places, the cases of problems. It never fails: what cannot be read is a miss.
package cache

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"eightqueens/tools/internal/disk"
)

// capacity is the size, in bytes, to which the cache is trimmed.
var capacity int64 = 64 << 20

// Dir returns kata's folder for caches. The variable KATA_CACHE moves it.
func Dir() string {
	if dir := os.Getenv("KATA_CACHE"); dir != "" {
		return dir
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		return filepath.Join(os.TempDir(), fmt.Sprint("eightqueens-", os.Getuid()))
	}
	return filepath.Join(dir, "eightqueens")
}

// entries is a folder of the cache's own, so that trimming touches no file of the user's.
func entries() string { return filepath.Join(Dir(), "kata-entries") }

// A Key names an entry.
type Key string

// KeyOf returns the key of what is made from the given parts by this build of kata.
func KeyOf(parts ...any) Key {
	sum := sha256.New()
	fmt.Fprintf(sum, "%s %#v", Build(), parts)
	return Key(fmt.Sprintf("%.16x", sum.Sum(nil)))
}

// LastingKeyOf is like [KeyOf], for what any build of kata makes in the same way.
func LastingKeyOf(parts ...any) Key {
	return Key(fmt.Sprintf("%.16x", sha256.Sum256(fmt.Appendf(nil, "%q", parts))))
}

// Build tells this build of kata, which has the hidden tests compiled in, from any other.
// Go's linker puts a hash of the whole program near its start.
var Build = sync.OnceValue(func() string {
	start := make([]byte, 64<<10)
	path, _ := os.Executable() // if it fails, so does Open
	if file, err := os.Open(path); err == nil {
		defer file.Close()
		if _, err := io.ReadFull(file, start); err == nil {
			return fmt.Sprintf("%x", sha256.Sum256(start))
		}
	}
	return fmt.Sprint("process ", os.Getpid())
})

// Program returns k for an entry that is a program, which Windows runs only by its ending.
func (k Key) Program() Key { return k + ".exe" }

// Path returns where the entry lies, if there is one, and notes that it is in use.
func (k Key) Path() string {
	path := filepath.Join(entries(), string(k))
	_ = os.Chtimes(path, time.Time{}, time.Now()) // at worst, it is trimmed early
	return path
}

// Get decodes the entry into what value points at, and reports whether it could.
func (k Key) Get(value any) bool {
	data, err := os.ReadFile(k.Path())
	return err == nil && gob.NewDecoder(bytes.NewReader(data)).Decode(value) == nil
}

// Put stores a value.
func (k Key) Put(value any) {
	var data bytes.Buffer
	if gob.NewEncoder(&data).Encode(value) == nil {
		k.Write(data.Bytes())
	}
}

// Write stores data as it is.
func (k Key) Write(data []byte) {
	if os.MkdirAll(entries(), 0o700) != nil || disk.WriteFile(k.Path(), data, 0o700) != nil {
		return
	}
	// On average, the cache is trimmed once for each hundredth of it that is written.
	const block = 4096
	if rand.Int64N(capacity/100) < int64(len(data)+block) {
		trim()
	}
}

// Once returns the stored value, or else makes and stores it. It stores no error.
func Once[T any](k Key, create func() (T, error)) (T, error) {
	var stored T
	if k.Get(&stored) {
		return stored, nil
	}
	value, err := create()
	if err == nil {
		k.Put(value)
	}
	return value, err
}

// trim deletes the entries that were used longest ago, until the rest fit.
func trim() {
	listing, _ := os.ReadDir(entries()) // what is listed is still trimmed
	var files []os.FileInfo
	for _, entry := range listing {
		if info, err := entry.Info(); err == nil {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b os.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	var size int64
	for _, file := range files {
		size += file.Size()
		if size > capacity {
			_ = os.Remove(filepath.Join(entries(), file.Name())) // Windows keeps a program that is running
		}
	}
}
