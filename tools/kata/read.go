package main

import (
	"github.com/spf13/cobra"

	"eightqueens/tools/internal/learn/markdown"
	"eightqueens/tools/internal/learn/tutor"
	"eightqueens/tools/internal/learn/workspace"
)

func readCommand() *cobra.Command {
	var answer bool
	cmd := &cobra.Command{
		Use:   "read [LESSON]",
		Short: "Show a lesson's text",
		Args:  arguments(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			e, err := newSetup(cmd).chosen(args)
			if err != nil {
				return err
			}
			if w, err := workspace.Find(); err == nil {
				e = w.Shown(e)
			}
			if answer {
				return showPage(cmd, markdown.Unfold(tutor.Page(e)))
			}
			return showPage(cmd, markdown.Fold(tutor.Page(e), "Predict first. Then, for the answer: `"+tutor.Command("read", e)+tutor.Words(givenFlags(cmd))+" --answer`"))
		},
	}
	cmd.Flags().BoolVar(&answer, "answer", false, "include the answer to the lesson's question")
	return cmd
}
