package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"eightqueens/tools/internal/config"
	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/run/confine"
	"eightqueens/tools/internal/teach/class"
	"eightqueens/tools/internal/teach/lms"
	"eightqueens/tools/words"
)

// classMemory is where the collector starts to work harder. It is no hard limit.
const classMemory = 150 << 20

type classOptions struct {
	out, roster, column string
	jobs                int
	timeout             time.Duration
	add, overwrite      bool
}

func classCommand() *cobra.Command {
	var o classOptions
	cmd := &cobra.Command{
		Use:   "class [INPUT] --out DIR",
		Short: "Grade a Canvas or Moodle download, or a folder of students' work",
		Example: "  kata class submissions.zip --out grades --roster gradebook.csv\n" +
			"  kata class clones --out grades --lessons 01-03\n" +
			"  kata class late.zip --out grades --add\n" +
			"  kata class --out grades",
		Args: arguments(0, 1),
		RunE: o.run,
	}
	assignmentFlags(cmd)
	cmd.Flags().StringVar(&o.out, "out", "", "write grades, feedback and the report to this `DIR`")
	cmd.Flags().StringVar(&o.roster, "roster", "", "a Canvas gradebook or Moodle worksheet `FILE`, for upload.csv")
	cmd.Flags().StringVar(&o.column, "column", "", "the `NAME` of the assignment's column in the roster")
	cmd.Flags().BoolVar(&o.add, "add", false, "merge INPUT into the class that is in DIR, lesson by lesson")
	cmd.Flags().BoolVar(&o.overwrite, "overwrite", false, "upload over marks that somebody else put in the gradebook")
	cmd.Flags().IntVar(&o.jobs, "jobs", runtime.GOMAXPROCS(0), "how many students to grade at once")
	cmd.Flags().DurationVar(&o.timeout, "timeout", 3*time.Minute, "flag a student, with no grade, after this long")
	return cmd
}

func (o *classOptions) validate(input []string) error {
	switch {
	case o.out == "":
		return errors.New("name the folder for the results, as in --out grades")
	case len(input) == 0 && o.add:
		return errors.New("name the download to add, as in kata class late.zip --add")
	case len(input) > 0 && within(o.out, input[0]):
		return fmt.Errorf("%s is inside %s, and would be taken for a student; name another folder with --out", o.out, input[0])
	case o.jobs < 1:
		return fmt.Errorf("--jobs is %d; give 1 or more", o.jobs)
	case o.timeout <= 0:
		return fmt.Errorf("--timeout is %v; give a time such as 10m", o.timeout)
	}
	return nil
}

func (o *classOptions) run(cmd *cobra.Command, input []string) error {
	if err := o.validate(input); err != nil {
		return err
	}
	batch, err := o.batch(cmd, input)
	if err != nil {
		return err
	}
	if len(input) > 0 {
		if batch.Download, err = lms.Open(input[0], batch.Roster); err != nil {
			return err
		}
		defer func() { _ = batch.Download.Close() }() // it was only read
	}

	// Judging a flood of answers makes much garbage, and several can come at once.
	debug.SetMemoryLimit(min(classMemory, debug.SetMemoryLimit(-1)))
	debug.SetGCPercent(400)
	slackenTimers()

	// The folder's first run says how code is confined, and so does one on a machine where that differs.
	about := slices.Clone(batch.About)
	if protections := confine.Protections(); protections != batch.Inputs.Protections {
		about = append(about, protections)
		batch.Inputs.Protections = protections
	}

	// Getting the compiler ready can take a minute, and a run that is refused must not wait for it.
	batch.Begin = func(students int, format lms.Format) (class.Grader, error) {
		return beginClass(cmd, batch, students, format, about)
	}
	batch.Progress = classProgress(cmd.ErrOrStderr())
	summary, err := batch.Run(cmd.Context())
	if cmd.Context().Err() != nil && err != nil {
		fmt.Fprintln(cmd.ErrOrStderr(), "\nStopped, and no mark has changed. Run the same command to go on from here.")
	}
	if err != nil {
		return err
	}
	fmt.Fprint(cmd.OutOrStdout(), words.Plain(summary.Text()+"\n"+o.nextSteps(summary)))
	return nil
}

// batch returns the run that is asked for, but for its download.
func (o *classOptions) batch(cmd *cobra.Command, input []string) (class.Batch, error) {
	batch := class.Batch{Out: o.out, Add: o.add, Overwrite: o.overwrite, Jobs: o.jobs}
	inputs, remembered, err := class.Recall(o.out)
	if err != nil {
		return batch, err
	}
	if !remembered {
		inputs.Settings = config.NewSource()
	}
	if inputs.Timeout == 0 || cmd.Flags().Changed("timeout") {
		inputs.Timeout = o.timeout
	}
	batch.Inputs = inputs

	setup := classSetup{cmd: cmd, batch: &batch, remembered: remembered}
	switch {
	case len(input) == 0 && !remembered:
		return batch, fmt.Errorf("%s holds no class yet; name the download to grade, as in kata class submissions.zip --out %[1]s", o.out)
	case len(input) == 0:
		setup.say("The work is that which the folder holds.")
	case o.add:
		setup.say("The work is from %s, added to that which the folder holds.", filepath.Base(input[0]))
	default:
		setup.say("The work is from %s.", filepath.Base(input[0]))
	}
	if err := setup.settings(input); err != nil {
		return batch, err
	}
	err = setup.roster(o.roster, o.column)
	return batch, err
}

// beginClass gets the grader ready, and says what is about to be graded.
func beginClass(cmd *cobra.Command, batch class.Batch, students int, format lms.Format, about []string) (class.Grader, error) {
	c := batch.Settings
	grader, err := newGrader(cmd, c)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(gradable(cmd, c), huntable(cmd.Context(), grader, c.Lessons)); err != nil {
		return nil, err
	}
	opening := fmt.Sprintf("Grading %s (%s format) on %s: %s.", words.Count(students, "student"), format,
		words.Count(len(c.Lessons), "lesson"), strings.Join(course.IDs(c.Lessons), ", "))
	fmt.Fprint(cmd.ErrOrStderr(), words.Wrap(opening+"\n"+strings.Join(about, "\n"), ""))
	return grader, nil
}

// nextSteps names the outputs, and says what to do with them. A regrade leaves out what was said before.
func (o *classOptions) nextSteps(s *class.Summary) string {
	text := fmt.Sprintf("Report    %s\n", filepath.Join(o.out, "report.html"))
	if s.Roster != nil {
		text += fmt.Sprintf("Upload    %s: %s for %q, out of %g\n",
			filepath.Join(o.out, "upload.csv"), words.Count(s.Uploaded(), "grade"), s.Roster.Column, s.Roster.Max)
	}
	if s.Regrade != nil && !s.Regrade.FirstRoster {
		for _, reminder := range s.Regrade.Reminders {
			text += words.Wrap(reminder, "")
		}
		return text
	}
	text = fmt.Sprintf("Grades    %s\nFeedback  %s\n", filepath.Join(o.out, "grades.csv"), filepath.Join(o.out, "feedback")) + text
	text += fmt.Sprintf("Decide    %s: add scores, extensions or comments, and run\n          kata class --out %s\n", filepath.Join(o.out, "decisions.csv"), o.out)
	for i, step := range s.Steps {
		if i == 0 {
			text += "\nWhen all is settled, with the files in " + o.out + ":\n"
		}
		text += fmt.Sprintf("  %d. %s", i+1, strings.TrimLeft(words.Wrap(step, "     "), " "))
	}
	return text
}

// classProgress returns what draws the progress bar: in place on a terminal, and
// elsewhere as a line for each tenth of the class.
func classProgress(w io.Writer) func(done, total int) {
	const width = 30
	file, ok := w.(*os.File)
	inPlace := ok && isTerminal(file)
	return func(done, total int) {
		filled := width * done / total
		bar := fmt.Sprintf("[%s%s] %s/%s", strings.Repeat("#", filled), strings.Repeat(".", width-filled), words.Number(done), words.Number(total))
		switch {
		case inPlace && done == total:
			fmt.Fprint(w, "\r"+bar+"\n\n")
		case inPlace:
			fmt.Fprint(w, "\r"+bar)
		case 10*done/total > 10*(done-1)/total:
			fmt.Fprintln(w, bar)
		}
	}
}
