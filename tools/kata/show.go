package main

import (
	"os"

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
