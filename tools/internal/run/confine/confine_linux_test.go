package confine

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"eightqueens/tools/internal/submission/archive/archivetest"
)

// trespass returns what the program of that name got done.
func trespass(t *testing.T, tags string) (done []string) {
	t.Helper()
	program := filepath.Join(t.TempDir(), "trespass")
	out, err := exec.Command("go", "build", "-tags="+tags, "-ldflags=-s -w", "-o", program, "./testdata/trespass").CombinedOutput()
	require.NoError(t, err, "%s", out)

	listener, err := net.ListenTCP("tcp4", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	require.NoError(t, err)
	defer func() { assert.NoError(t, listener.Close()) }()
	dir := archivetest.Files{"grades.csv": "made up"}.Dir(t)

	cmd := exec.Command(program, dir, fmt.Sprint(listener.Addr().(*net.TCPAddr).Port), fmt.Sprint(os.Getpid()))
	cmd.Env = []string{"GOMAXPROCS=1"}
	out, err = cmd.CombinedOutput()
	require.NoError(t, err, "%s", out)
	for _, match := range regexp.MustCompile(`did (\w+)`).FindAllStringSubmatch(string(out), -1) {
		done = append(done, match[1])
	}
	return done
}

func TestTheDriverHasTheProtectionsThatAreClaimed(t *testing.T) {
	require.Equal(t, strings.Fields("read list write remove tcp udp signal spawn hoard compute"), trespass(t, ""),
		"outside the driver everything must work, or this test shows nothing")

	want := "read list write remove tcp udp signal spawn compute"
	if strings.Contains(Protections(), "no files, no network") {
		want = "compute"
	}
	assert.Equal(t, strings.Fields(want), trespass(t, "confined"))
}
