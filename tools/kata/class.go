package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"eightqueens/tools/class"
	"eightqueens/tools/confine"
	"eightqueens/tools/course"
	"eightqueens/tools/grade"
	"eightqueens/tools/lms"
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
		Use:   "class INPUT --out DIR",
		Short: "Grade a Canvas or Moodle download, or a folder of students' work",
		Example: "  kata class submissions.zip --out grades --roster gradebook.csv\n" +
			"  kata class clones --out grades --lessons 01-03\n" +
			"  kata class late.zip --out grades --roster gradebook.csv --add",
		Args: arguments(1, 1),
		RunE: o.run,
	}
	assignmentFlags(cmd)
	cmd.Flags().StringVar(&o.out, "out", "", "write grades, feedback and the report to this `DIR`")
	cmd.Flags().StringVar(&o.roster, "roster", "", "a Canvas gradebook or Moodle worksheet `FILE`, for upload.csv")
	cmd.Flags().StringVar(&o.column, "column", "", "the `NAME` of the assignment's column in the roster")
	cmd.Flags().BoolVar(&o.add, "add", false, "grade INPUT into the class that is in DIR, and keep everyone else")
	cmd.Flags().BoolVar(&o.overwrite, "overwrite", false, "upload over marks that were changed in the gradebook")
	cmd.Flags().IntVar(&o.jobs, "jobs", runtime.GOMAXPROCS(0), "how many students to grade at once")
	cmd.Flags().DurationVar(&o.timeout, "timeout", 3*time.Minute, "flag a student, with no grade, after this long")
	return cmd
}

func (o *classOptions) validate(input string) error {
	switch {
	case o.out == "":
		return errors.New("name the folder for the results, as in --out grades")
	case within(o.out, input):
		return fmt.Errorf("%s is inside %s, and would be taken for a student; name another folder with --out", o.out, input)
	case o.jobs < 1:
		return fmt.Errorf("--jobs is %d; give 1 or more", o.jobs)
	case o.timeout <= 0:
		return fmt.Errorf("--timeout is %v; give a time such as 10m", o.timeout)
	case o.column != "" && o.roster == "":
		return errors.New("--column names a column of the roster; give that with --roster")
	}
	return nil
}

func (o *classOptions) run(cmd *cobra.Command, args []string) error {
	if err := o.validate(args[0]); err != nil {
		return err
	}
	c, err := assignment(cmd, args[0])
	if err != nil {
		return err
	}
	batch := class.Batch{
		Lessons: c.Lessons, Seed: c.Seed, Credit: c.Credit.Mended, Max: c.Max(), Catalogue: c.Catalogue, Tests: c.Credit.Tests > 0, Late: c.Late,
		Out: o.out, Add: o.add, Overwrite: o.overwrite, Jobs: o.jobs, Timeout: o.timeout, About: o.about(cmd, args[0]),
	}
	if o.roster != "" {
		if batch.Roster, err = lms.ReadRoster(o.roster, o.column); err != nil {
			return err
		}
	}
	if batch.Class, err = lms.Open(args[0], batch.Roster); err != nil {
		return err
	}
	defer func() { _ = batch.Class.Close() }() // it was only read

	// Judging a flood of answers makes much garbage, and several can come at once.
	debug.SetMemoryLimit(min(classMemory, debug.SetMemoryLimit(-1)))
	debug.SetGCPercent(400)
	slackenTimers()

	// Getting the compiler ready can take a minute, and a run that is refused must not wait for it.
	var grader grade.Grader
	stderr, students := cmd.ErrOrStderr(), len(batch.Class.Students)
	batch.Grader = &grader
	batch.Begin = func() (err error) {
		if grader, err = newGrader(cmd, c); err != nil {
			return err
		}
		if err := errors.Join(gradable(cmd, c), huntable(cmd.Context(), grader, c.Lessons)); err != nil {
			return err
		}
		fmt.Fprint(stderr, words.Wrap(fmt.Sprintf("Grading %s (%s format) on %s: %s.\n%s\n%s", words.Count(students, "student"),
			batch.Class.Format, words.Count(len(c.Lessons), "lesson"), strings.Join(course.IDs(c.Lessons), ", "),
			origin(cmd, args[0]), confine.Protections()), ""))
		return nil
	}
	batch.Progress = classProgress(stderr, students)
	summary, err := batch.Run(cmd.Context())
	if cmd.Context().Err() != nil && err != nil {
		fmt.Fprintln(stderr, "\nStopped. Run the same command to go on from here.")
	}
	if err != nil {
		return err
	}
	fmt.Fprint(cmd.OutOrStdout(), words.Plain(summary.Text()+"\n"+o.nextSteps(summary)))
	return nil
}

// about names what a run was made from.
func (o *classOptions) about(cmd *cobra.Command, input string) []string {
	from := "Graded from " + filepath.Base(input)
	if o.add {
		from += ", added to the earlier work"
	}
	if o.roster != "" {
		from += ", with the roster " + filepath.Base(o.roster)
	}
	return []string{words.Plain(from) + ".", origin(cmd, input)}
}

func (o *classOptions) nextSteps(s *class.Summary) string {
	text := fmt.Sprintf("Grades    %s\nFeedback  %s\nReport    %s\n",
		filepath.Join(o.out, "grades.csv"), filepath.Join(o.out, "feedback"), filepath.Join(o.out, "report.html"))
	if s.Roster != nil {
		text += fmt.Sprintf("Upload    %s: %s for %q, out of %g\n",
			filepath.Join(o.out, "upload.csv"), words.Count(s.Uploaded(), "grade"), s.Roster.Column, s.Roster.Max)
	}
	text += fmt.Sprintf("Decide    %s: add scores, extensions or comments, and run again\n", filepath.Join(o.out, "decisions.csv"))
	for i, step := range s.Steps() {
		if i == 0 {
			text += "\nWhen all is settled, with the files in " + o.out + ":\n"
		}
		text += fmt.Sprintf("  %d. %s", i+1, strings.TrimLeft(words.Wrap(step, "     "), " "))
	}
	return text
}

// classProgress returns what draws the progress bar: in place on a terminal, and
// elsewhere as a line for each tenth of the class.
func classProgress(w io.Writer, total int) func(done int) {
	const width = 30
	file, ok := w.(*os.File)
	inPlace := ok && isTerminal(file)
	return func(done int) {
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
