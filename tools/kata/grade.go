package main

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"eightqueens/tools/internal/config"
	"eightqueens/tools/internal/config/late"
	"eightqueens/tools/internal/learn/tutor"
	"eightqueens/tools/internal/learn/workspace"
	"eightqueens/tools/internal/mark/report"
	"eightqueens/tools/internal/submission"
	"eightqueens/tools/internal/submission/archive"
	"eightqueens/tools/words"
)

func instructorCommands() []*cobra.Command {
	return []*cobra.Command{gradeCommand(), classCommand(), gradescopeCommand()}
}

type gradeOptions struct {
	format     string
	min        string
	metadata   string
	showHidden bool
}

func gradeCommand() *cobra.Command {
	var o gradeOptions
	cmd := &cobra.Command{
		Use:   "grade [PATH]",
		Short: "Score a checkout, folder, archive or file with the hidden tests",
		Args:  arguments(0, 1),
		RunE:  o.run,
	}
	assignmentFlags(cmd)
	cmd.Flags().StringVar(&o.min, "min", "100%", "the `PERCENT` that passes")
	cmd.Flags().StringVar(&o.format, "format", "text", choices(report.Formats))
	cmd.Flags().StringVar(&o.metadata, "metadata", "", "Gradescope's metadata `FILE`, for the late penalty")
	cmd.Flags().BoolVar(&o.showHidden, "show-hidden", false, "show a private problem's hidden cases in text that goes to a pipe or a file")
	return cmd
}

func (o *gradeOptions) run(cmd *cobra.Command, args []string) error {
	write, ok := report.Formats[o.format]
	if !ok {
		return fmt.Errorf("there is no format %q; use %s", o.format, choices(report.Formats))
	}
	pass, err := strconv.ParseFloat(strings.TrimSuffix(o.min, "%"), 64)
	if err != nil || !(pass >= 0 && pass <= 100) {
		return fmt.Errorf("--min is %s; give a percentage from 0 to 100", o.min)
	}
	c, err := assignment(cmd, args...)
	if err != nil {
		return err
	}
	days, err := o.daysLate(c.Late)
	if err != nil {
		return err
	}
	work, unreadable := workAt(args, c)
	if unreadable != nil {
		if !o.reports(unreadable) {
			return unreadable
		}
		work.Lessons = map[string]submission.Work{}
		for _, l := range c.Lessons {
			work.Lessons[l.ID] = submission.Work{Problem: words.Plain(unreadable.Error())}
		}
	}
	grader, err := newGrader(cmd, c)
	if err != nil {
		return err
	}
	if o.format == "gradescope" { // its first run is the only one with a network to count on
		_ = huntable(cmd.Context(), grader, c.Lessons) // a fault shows in the grade
	}
	result, err := grader.Grade(cmd.Context(), work, c.Lessons)
	if err != nil {
		return err
	}
	result.DaysLate = days
	result.Penalty, _ = c.Late.Penalty(result.Score, days)
	if o.format == "text" && !o.showHidden && !isTerminal(os.Stdout) { // it may be a log that the student reads
		result = report.ForStudents(result)
	}
	if err := write(cmd.OutOrStdout(), result); err != nil {
		return err
	}
	if unreadable != nil {
		return unreadable
	}
	if len(args) == 0 && result.Untouched() {
		fmt.Fprint(cmd.ErrOrStderr(), "\nNo lesson is started.\n\n", howToStart())
	}
	if l, broken := result.Broken(); broken {
		return fmt.Errorf("could not grade %s, through no fault of the work: %s", l.ID, l.Message)
	}
	const rounding = 1e-9
	if !result.Passed() && (pass == 100 || 100*result.Score+rounding < pass*result.Max) {
		return errFellShort
	}
	return nil
}

func howToStart() string {
	if w, _ := workspace.Find(); w.IsClone() {
		return "  Next: make, to start the lessons\n  Or:   make check, to run the kit's own tests\n"
	}
	return "  Next: " + tutor.Program() + " watch, to start the lessons\n"
}

func (o *gradeOptions) daysLate(policy late.Policy) (int, error) {
	if o.metadata != "" && o.format != "gradescope" {
		return 0, errors.New("--metadata is Gradescope's; add --format gradescope")
	}
	if o.metadata == "" || policy.PerDay == 0 {
		return 0, nil
	}
	by, err := late.ByGradescope(o.metadata)
	return policy.Days(by), err
}

// workAt reads the path among args, or else the workspace that kata is run in.
func workAt(args []string, c config.Config) (submission.Submission, error) {
	if len(args) == 0 {
		return currentWork(c.Catalogue)
	}
	return c.Reader().Read(args...)
}

// reports says whether err belongs in the result too. The student who handed in
// something unreadable to Gradescope or a CI sees nothing else.
func (o *gradeOptions) reports(err error) bool {
	theirs := errors.Is(err, submission.ErrUnreadable) && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, archive.ErrSpool)
	return theirs && (o.format == "gradescope" || o.format == "junit")
}

// choices lists the keys of a table for a message: "a, b or c".
func choices[V any](table map[string]V) string {
	names := slices.Sorted(maps.Keys(table))
	return strings.Join(names[:len(names)-1], ", ") + " or " + names[len(names)-1]
}
