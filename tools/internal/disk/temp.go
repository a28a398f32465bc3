// Package disk leaves no mess behind when kata is killed or the disk is full: a file is
// written whole or not at all, and temporary folders are swept away.
package disk

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"sync"

	"github.com/gofrs/flock"
)

// A folder's owner locks lockFile, and then writes ownedFile. The system drops
// the lock however the owner ends, so an owned folder with a free lock is litter.
const (
	lockFile  = ".kata-lock"
	ownedFile = ".kata-owned"
)

// TempRoot returns the system's temporary folder, as a path that holds in any folder.
func TempRoot() string {
	root, _ := filepath.Abs(os.TempDir()) // if it fails, so does whatever uses root
	return root
}

// TempVariable names the variable of the environment that moves TempRoot.
func TempVariable() string {
	if runtime.GOOS == "windows" {
		return "TMP"
	}
	return "TMPDIR"
}

var sweepOnce = sync.OnceFunc(func() { sweep(TempRoot()) })

// TempDir returns a new folder, and the function that removes it.
func TempDir() (dir string, remove func(), err error) {
	sweepOnce()
	if dir, err = os.MkdirTemp(TempRoot(), "kata-"); err != nil {
		return "", nil, fmt.Errorf("%w; set %s to a folder that you can write to", err, TempVariable())
	}
	lock := flock.New(filepath.Join(dir, lockFile))
	if locked, _ := lock.TryLock(); locked {
		_ = os.WriteFile(filepath.Join(dir, ownedFile), nil, 0o600) // without it, the folder is only never swept
	}
	return dir, func() {
		_ = lock.Close()
		os.RemoveAll(dir)
	}, nil
}

func sweep(root string) {
	owned, _ := fs.Glob(os.DirFS(root), "kata-*/"+ownedFile)
	for _, name := range owned {
		dir := filepath.Join(root, filepath.Dir(name))
		lock := flock.New(filepath.Join(dir, lockFile), flock.SetFlag(os.O_RDWR))
		if free, _ := lock.TryLock(); free {
			_ = lock.Close()
			os.RemoveAll(dir)
		}
	}
}
