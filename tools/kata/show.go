package main

import (
	"fmt"
	"os"
	"sync"
	"time"

	"charm.land/lipgloss/v2"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"eightqueens/tools/internal/learn/markdown"
)

// show prints styled text. A pipe gets no styles, and NO_COLOR no colours.
func show(cmd *cobra.Command, text string) error {
	_, err := lipgloss.Fprint(cmd.OutOrStdout(), text)
	return err
}

// showPage prints Markdown, to fit the terminal or else 80 columns.
func showPage(cmd *cobra.Command, page string) error {
	width, _, err := term.GetSize(int(os.Stdout.Fd()))
	if err != nil || width == 0 {
		width = 80
	}
	return show(cmd, markdown.Render(page, width))
}

// showStatus keeps a line of progress up to date on standard error, if that is a
// terminal. A quick run shows none. The function that it returns wipes the line.
func showStatus(text func(elapsed time.Duration) string) (stop func()) {
	if !isTerminal(os.Stderr) {
		return func() {}
	}
	var wg sync.WaitGroup
	start := time.Now()
	ticks := time.Tick(time.Second)
	stopped := make(chan struct{})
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
