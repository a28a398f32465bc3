package main

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/learn/tutor"
	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/internal/mark/report"
)

type huntOptions struct {
	format, show string
	showHidden   bool
}

func huntCommand() *cobra.Command {
	var o huntOptions
	cmd := &cobra.Command{
		Use:   "hunt LESSON",
		Short: "Run your own tests on planted bugs, which they have to catch",
		Args:  arguments(1, 1),
		RunE:  o.run,
	}
	cmd.Flags().StringVar(&o.format, "format", "text", "json or text")
	cmd.Flags().StringVar(&o.show, "show", "", "print the source of this `BUG`, by its number or its id")
	cmd.Flags().BoolVar(&o.showHidden, "show-hidden", false, "show what tests print on a private problem, in text that goes to a pipe or a file")
	return cmd
}

func (o *huntOptions) run(cmd *cobra.Command, args []string) error {
	if o.format != "text" && o.format != "json" {
		return fmt.Errorf("there is no format %q; use json or text", o.format)
	}
	s := newSetup(cmd)
	e, err := s.named(args)
	if err != nil {
		return err
	}
	t, work, err := s.tutor()
	if err != nil {
		return err
	}
	if cmd.Flags().Changed("show") {
		return showBug(cmd, t, e, o.show)
	}
	h, err := t.Hunt(cmd.Context(), work, e)
	if err != nil {
		return err
	}
	if o.format == "json" {
		encoder := json.NewEncoder(cmd.OutOrStdout())
		encoder.SetIndent("", "  ")
		err = encoder.Encode(h)
	} else {
		if !o.showHidden && !isTerminal(os.Stdout) { // it may be a log that the student reads
			h = h.ForStudents()
		}
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s  hunt\n\n%s\n%s", e.ID, report.Hunt(h), t.AfterHunt(h))
	}
	if err == nil && !h.Won() {
		return errFellShort
	}
	return err
}

func showBug(cmd *cobra.Command, t tutor.Tutor, l *course.Exercise, name string) error {
	if !t.Offers(l) {
		return fmt.Errorf("a bug's source is nearly the solution, and %w", tutor.ErrWithheld)
	}
	bugs, err := t.Bugs(cmd.Context(), l)
	if err != nil {
		return err
	}
	number, _ := strconv.Atoi(name)
	i := max(slices.IndexFunc(bugs, func(b grade.Bug) bool { return b.ID == name }), number-1)
	if i < 0 || i >= len(bugs) {
		return fmt.Errorf("%s has no bug %q; give --show a number from 1 to %d, or an id from --format json", l, name, len(bugs))
	}
	return showPage(cmd, fmt.Sprintf("# Bug %d of %s\n\n%s\n\n```go\n%s```\n\nFind the mistake, and write a test that it fails.", i+1, l, bugs[i].Clue, bugs[i].Source))
}
