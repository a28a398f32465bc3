package main

import (
	"fmt"
	"os"
	"sync"
	"time"
)

// showStatus keeps a line of progress up to date on standard error, if that is a
// terminal. A quick run shows none. The function that it returns wipes the line.
func showStatus(text func(elapsed time.Duration) string) (stop func()) {
	if !isTerminal(os.Stderr) {
		return func() {}
	}
	var wg sync.WaitGroup
	start, ticks, stopped := time.Now(), time.Tick(time.Second), make(chan struct{})
	wg.Go(func() {
		for width := 0; ; {
			select {
			case <-ticks:
				line := text(time.Since(start))
				width = max(width, len(line))
				fmt.Fprintf(os.Stderr, "\r%-*s", width, line)
			case <-stopped:
				if width > 0 {
					fmt.Fprintf(os.Stderr, "\r%*s\r", width+len("^C"), "")
				}
				return
			}
		}
	})
	return func() {
		close(stopped)
		wg.Wait()
	}
}
