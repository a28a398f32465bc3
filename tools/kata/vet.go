package main

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"eightqueens/tools/internal/config"
	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/mark/vet"
	"eightqueens/tools/words"
)

func vetCommand() *cobra.Command {
	var v vet.Vet
	cmd := &cobra.Command{
		Use:   "vet DIR",
		Short: "Find the faults in a problem, or in a folder of them",
		Args:  arguments(1, 1),
		RunE:  func(cmd *cobra.Command, args []string) error { return vetFolder(cmd, v, args[0]) },
	}
	cmd.Flags().Uint64Var(&v.Seed, "seed", config.DefaultSeed, "the first of the three seeds to try")
	cmd.Flags().BoolVar(&v.Mutants, "mutants", true, "also try the checks on broken copies of the solution")
	return cmd
}

func vetFolder(cmd *cobra.Command, v vet.Vet, dir string) error {
	catalogue, misnamed := course.BuiltIn().Load(dir)
	if misnamed != nil && !errors.Is(misnamed, course.ErrName) {
		return misnamed
	}
	if !cmd.Flags().Changed("seed") {
		v.Seed = newSetup(cmd).Seed
	}
	grader, err := newGrader(cmd, config.Default())
	if err != nil {
		return err
	}
	v.Toolchain = grader.Toolchain
	out, sound := cmd.OutOrStdout(), misnamed == nil
	if !sound {
		fmt.Fprintln(out, words.Plain(misnamed.Error()))
	}
	for _, e := range catalogue.Private() {
		report, err := v.Examine(cmd.Context(), e)
		if err != nil {
			return err
		}
		printFindings(out, "", report.Faults)
		printFindings(out, "warning: ", report.Warnings)
		if report.Faults == nil {
			fmt.Fprintf(out, "ok    %s: %s\n", e.ID, report.Summary)
		} else {
			fmt.Fprintf(out, "FAIL  %s: %s\n", e.ID, words.Count(len(report.Faults), "fault"))
			sound = false
		}
	}
	if !sound {
		return errFellShort
	}
	return nil
}

// printFindings begins each at the margin, as a compiler does, and indents the rest of it.
func printFindings(out io.Writer, label string, findings []error) {
	for _, finding := range findings {
		text := strings.ReplaceAll(words.Plain(label+finding.Error()), "\n\n", "\n")
		fmt.Fprintln(out, strings.ReplaceAll(text, "\n", "\n    "))
	}
}
