package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"eightqueens/tools/course"
	"eightqueens/tools/grade"
	"eightqueens/tools/report"
	"eightqueens/tools/submission"
)

func instructorCommands() []*cobra.Command {
	return []*cobra.Command{gradeCommand(), startedCommand()}
}

type gradeOptions struct {
	lessons, format string
	seed            uint64
	min             float64
}

func gradeCommand() *cobra.Command {
	var o gradeOptions
	cmd := &cobra.Command{
		Use:   "grade [PATH]",
		Short: "Score a checkout, folder, archive or file with the hidden tests",
		Args:  arguments(0, 1),
		RunE:  o.run,
	}
	cmd.Flags().StringVar(&o.lessons, "lessons", course.Core, "the lessons to grade, such as 01,03,resume or all")
	cmd.Flags().Uint64Var(&o.seed, "seed", grade.DefaultSeed, "where the larger test cases come from")
	cmd.Flags().Float64Var(&o.min, "min", 100, "the percentage that passes")
	cmd.Flags().StringVar(&o.format, "format", "text", choices(report.Formats))
	return cmd
}

func (o *gradeOptions) run(cmd *cobra.Command, args []string) error {
	write, ok := report.Formats[o.format]
	if !ok {
		return fmt.Errorf("there is no format %q; use %s", o.format, choices(report.Formats))
	}
	if !(o.min >= 0 && o.min <= 100) {
		return fmt.Errorf("--min is %g; give a percentage from 0 to 100", o.min)
	}
	c, err := settings(cmd)
	if err != nil {
		return err
	}
	if cmd.Flags().Changed("seed") {
		c.Seed = o.seed
	}
	if cmd.Flags().Changed("lessons") {
		if c.Lessons, err = course.Select(o.lessons); err != nil {
			return err
		}
	}
	var work submission.Submission
	if len(args) > 0 {
		work, err = submission.Read(course.IDs(course.All()), args[0])
	} else {
		work, err = currentWork()
	}
	if err != nil {
		return err
	}
	grader, err := newGrader(cmd, c)
	if err != nil {
		return err
	}
	result, err := grader.Grade(cmd.Context(), work, c.Lessons)
	if err != nil {
		return err
	}
	if err := write(cmd.OutOrStdout(), result); err != nil {
		return err
	}
	if l, broken := result.Broken(); broken {
		return fmt.Errorf("could not grade %s, through no fault of the work: %s", l.ID, l.Message)
	}
	const rounding = 1e-9
	if !result.Passed() && (o.min == 100 || 100*result.Score+rounding < o.min*result.Max) {
		return errFellShort
	}
	return nil
}

// choices lists the keys of a table for a message: "a, b or c".
func choices[V any](table map[string]V) string {
	names := slices.Sorted(maps.Keys(table))
	return strings.Join(names[:len(names)-1], ", ") + " or " + names[len(names)-1]
}
