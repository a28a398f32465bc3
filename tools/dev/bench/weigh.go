package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"time"
)

// A weighing is one run of kata.
type weighing struct {
	seconds float64
	peak    int // megabytes that the program itself took, or 0 where the system does not tell
	stdout  []byte
}

// weighed runs kata, which may find that the work falls short.
func weighed(cmd *exec.Cmd) (w weighing, err error) {
	var stdout, stderr bytes.Buffer
	cmd.Stdout = &stdout
	cmd.Stderr = &stderr
	start := time.Now()
	if err := cmd.Start(); err != nil {
		return w, err
	}
	ended := make(chan error)
	go func() { ended <- cmd.Wait() }()
	for {
		select {
		case <-time.After(20 * time.Millisecond):
			status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid))
			_, line, _ := bytes.Cut(status, []byte("VmHWM:"))
			var kilobytes int
			_, _ = fmt.Sscan(string(line), &kilobytes)
			w.peak = max(w.peak, kilobytes>>10)
		case err := <-ended:
			if err != nil && cmd.ProcessState.ExitCode() != 1 {
				return w, fmt.Errorf("%v: %w\n%s", cmd, err, &stderr)
			}
			w.seconds = time.Since(start).Seconds()
			w.stdout = stdout.Bytes()
			return w, nil
		}
	}
}
