package class

import (
	"fmt"
	"io/fs"
	"os"

	"github.com/gofrs/flock"
)

// lock keeps every other run out of f, until release is called or the process ends
// in any way. Whatever is unfinished in f is then a dead run's, and is swept away.
func (f folder) lock() (release func(), err error) {
	lock := flock.New(f.path(stateDir, lockFile), flock.SetPermissions(0o640))
	switch locked, err := lock.TryLock(); {
	case err != nil:
		return nil, fmt.Errorf("cannot lock %s (%w); name another folder with --out", f, err)
	case !locked:
		return nil, f.busy()
	}
	f.sweep()
	return func() {
		f.sweep()
		_ = lock.Unlock() // the system does it too, when kata ends
	}, nil
}

func (f folder) busy() error {
	return fmt.Errorf("another kata class is writing to %s; let it finish, or name another folder with --out", f)
}

// sweep removes the draft and the files that are half written. What it cannot remove
// does no harm until a run wants the name, and says so.
func (f folder) sweep() {
	os.RemoveAll(f.path(stateDir, draftDir))
	for _, pattern := range []string{"*" + unfinished, "*/*" + unfinished} {
		names, _ := fs.Glob(os.DirFS(f.path(stateDir)), pattern)
		for _, name := range names {
			os.RemoveAll(f.path(stateDir, name))
		}
	}
}
