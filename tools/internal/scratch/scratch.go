// Package scratch makes the temporary folders in which kata builds, and sweeps
// away those that a killed kata has left.
package scratch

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

// Root returns the system's temporary folder, as a path that holds in any folder.
func Root() string {
	root, _ := filepath.Abs(os.TempDir()) // if it fails, so does whatever uses root
	return root
}

// Variable names the variable of the environment that moves Root.
func Variable() string {
	if runtime.GOOS == "windows" {
		return "TMP"
	}
	return "TMPDIR"
}

var sweepOnce = sync.OnceFunc(func() { sweep(Root()) })

// Make returns a new folder, and the function that removes it.
func Make() (dir string, remove func(), err error) {
	sweepOnce()
	if dir, err = os.MkdirTemp(Root(), "kata-"); err != nil {
		return "", nil, fmt.Errorf("%w; set %s to a folder that you can write to", err, Variable())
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
