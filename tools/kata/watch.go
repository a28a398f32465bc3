package main

import (
	"errors"

	"github.com/spf13/cobra"
)

func learnerCommands() []*cobra.Command {
	return []*cobra.Command{watchCommand(), checkCommand()}
}

func watchCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "watch",
		Short: "Show where you stand and what to do next",
		Args:  arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := check(cmd, nil); !errors.Is(err, errFellShort) {
				return err
			}
			return nil
		},
	}
}
