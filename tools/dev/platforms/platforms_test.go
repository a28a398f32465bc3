//go:build platforms

// Package platforms runs kata as it is built for other systems: for Windows under
// Wine, and for linux/arm64 under qemu. It needs Linux on amd64, and these packages
// of Debian's: wine wine64 binutils-mingw-w64-x86-64 qemu-user tmux.
package platforms

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"testing"
	"time"

	"eightqueens/tools/internal/cache"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/require"
)

// TestPlatforms runs the same scenarios on each platform.
func TestPlatforms(t *testing.T) {
	kit, err := filepath.Abs("../../..")
	require.NoError(t, err)
	for _, platform := range []string{"windows", "arm64"} {
		t.Run(platform, func(t *testing.T) {
			t.Parallel()
			rig := filepath.Join(cache.Dir(), "platforms", runtime.Version(), platform)
			prepare := exec.Command("sh", "tools/dev/platforms/testdata/"+platform+".sh", rig)
			prepare.Dir, prepare.Stdout, prepare.Stderr = kit, t.Output(), t.Output()
			require.NoError(t, prepare.Run())

			testscript.Run(t, testscript.Params{
				Dir:                 "testdata/script",
				RequireExplicitExec: true,
				Cmds:                map[string]func(*testscript.TestScript, bool, []string){"await": await},
				Setup: func(env *testscript.Env) error {
					env.Setenv("KIT", kit)
					env.Setenv("PATH", filepath.Join(rig, "bin")+":"+os.Getenv("PATH"))
					env.Defer(func() { _ = exec.Command("tmux", "-S", env.WorkDir+"/tmux", "kill-server").Run() }) // most scripts start none
					return nil
				},
			})
		})
	}
}

// await PATTERN waits until the tmux at $WORK/tmux shows a match.
func await(ts *testscript.TestScript, _ bool, args []string) {
	for deadline := time.Now().Add(3 * time.Minute); ; time.Sleep(200 * time.Millisecond) {
		screen, err := exec.Command("tmux", "-S", ts.Getenv("WORK")+"/tmux", "capture-pane", "-p").Output()
		ts.Check(err)
		if regexp.MustCompile(args[0]).Match(screen) {
			return
		} else if time.Now().After(deadline) {
			ts.Fatalf("no match on the screen:\n%s", screen)
		}
	}
}
