package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/learn/replayer"
	"eightqueens/tools/internal/learn/tutor"
	"eightqueens/tools/internal/learn/workspace"
	"eightqueens/tools/internal/mark/report"
	"eightqueens/tools/internal/show/page"
	"eightqueens/tools/internal/show/queens"
	"eightqueens/tools/internal/show/screen"
	"eightqueens/tools/internal/show/view"
	"eightqueens/tools/words"
)

func replayCommands() []*cobra.Command {
	var r replayRun
	cmd := &cobra.Command{
		Use:   "replay [LESSON | FILE.go | FOLDER]",
		Short: "Watch your own search, step by step",
		Long: `Replay runs your code, and shows each call, each line and each change to a
variable. In lessons 02 to 06 it shows the queens on their board instead, unless
you give --call. If the search is wrong, it opens where it goes wrong. In a pipe
it prints the tree and the totals.`,
		Example: "  kata replay\n  kata replay 05 -n 6\n  kata replay 12 --call \"Permutations([]int{1, 1, 2})\"\n" +
			"  kata replay fib.go --call \"fib(5)\"\n  kata replay --reference -n 8 --html queens.html",
		Args: arguments(0, 1),
		RunE: r.run,
	}
	cmd.Flags().StringVar(&r.Call, "call", "", "replay this `CALL`, written in Go (default: one that fails, or a small one)")
	cmd.Flags().IntVarP(&r.N, "size", "n", 0, fmt.Sprintf("use `N` queens, up to %d (default 4, or a size that fails)", queens.MaxN))
	cmd.Flags().StringVar(&r.Func, "func", "", "replay the function `NAME`, in a lesson that has two")
	cmd.Flags().BoolVar(&r.Reference, "reference", false, "show the ideal search, without its source")
	cmd.Flags().StringVar(&r.html, "html", "", "write a page for a browser to `FILE`")
	return []*cobra.Command{runCommand(), profileCommand(), cmd}
}

// A replayRun is one run of kata replay.
type replayRun struct {
	replayer.Request
	html    string
	subject subject // whose code it is
	own     bool    // and it belongs to no lesson
}

func (r *replayRun) run(cmd *cobra.Command, args []string) error {
	s := newSetup(cmd)
	if err := r.validate(s, args); err != nil {
		return err
	}
	grader, err := s.grader()
	if err != nil {
		return err
	}
	recorded, err := r.record(cmd.Context(), tutor.Tutor{Grader: grader})
	if err != nil {
		return r.explain(cmd, err)
	}
	if err := r.present(cmd, recorded); err != nil {
		return err
	}
	if r.Fails() {
		fmt.Fprintf(cmd.OutOrStdout(), "\nNext: %s%s\n", tutor.Command("check", r.Lesson), tutor.Words(givenFlags(cmd)))
	}
	return nil
}

func (r *replayRun) validate(s setup, args []string) error {
	cmd := s.cmd
	if cmd.Flags().Changed("size") && (r.N < 1 || r.N > queens.MaxN) {
		return fmt.Errorf("cannot replay %d queens; give -n a number from 1 to %d", r.N, queens.MaxN)
	}
	if err := checkPageName(cmd, r.html); err != nil {
		return err
	}
	if cmd.Flags().Changed("call") && (r.N != 0 || r.Func != "") {
		return errors.New("--call says what to replay, so leave out -n and --func")
	}
	if len(args) == 0 {
		return nil
	}
	return r.choose(s, args[0])
}

// choose finds what a TARGET names.
func (r *replayRun) choose(s setup, name string) (err error) {
	r.Lesson, err = s.exerciseAt(name)
	if err != nil || r.Lesson != nil {
		return err
	}
	// A file that is named like a lesson's stands for that, where only a lesson would do.
	if e, err := s.named([]string{name}); err == nil && (r.Reference || name == e.File() && (replayer.Request{Lesson: e, Call: r.Call}).OnBoard()) {
		r.Lesson = e
		return nil
	}
	if r.Reference || r.N != 0 || r.Func != "" {
		return errors.New(`your own code has no reference, size or usual function; say what to replay, as in --call "fib(5)"`)
	}
	r.own = true
	r.subject, err = ownSubject(name)
	return err
}

func (r *replayRun) record(ctx context.Context, tu tutor.Tutor) (view.Replay, error) {
	if r.own {
		return replayer.Own(ctx, tu.Toolchain, r.subject.name, r.subject.Target, r.Call)
	}
	if !r.Reference || r.Lesson == nil {
		if err := r.findWork(ctx, tu); err != nil {
			return nil, err
		}
	}
	return replayer.Lesson(ctx, tu, r.Request)
}

// findWork fills in the learner's work and its grade, and the lesson if none was named.
func (r *replayRun) findWork(ctx context.Context, tu tutor.Tutor) (err error) {
	catalogue := tu.Catalogue
	r.Work, err = currentWork(catalogue)
	if err != nil && !r.Reference {
		return err
	}
	candidates := []*course.Exercise{r.Lesson}
	if r.Lesson == nil {
		here, _ := os.Getwd()
		candidates = replayer.Likely(catalogue, r.Work, here)
	}
	r.Graded, err = tu.Current(ctx, r.Work, candidates)
	r.Lesson = tu.Exercise(r.Graded)
	if w, none := workspace.Find(); none == nil && err == nil {
		r.subject.Files = r.Work.Lessons[r.Lesson.ID].Files
		r.subject.Dir = w.Path(r.Lesson.Dir())
	}
	return err
}

// explain prints why the code does not build, if that is the error.
func (r *replayRun) explain(cmd *cobra.Command, err error) error {
	if r.own {
		return r.subject.explain(cmd, err)
	}
	if errors.Is(err, replayer.ErrRefused) {
		fmt.Fprint(cmd.OutOrStdout(), r.subject.locate(report.Lesson(r.Graded)))
		fmt.Fprintln(cmd.ErrOrStderr(), "\nkata:", err)
		return errFellShort
	}
	return err
}

// present shows a replay as a page, on the screen, or as text.
func (r *replayRun) present(cmd *cobra.Command, recorded view.Replay) error {
	out := cmd.OutOrStdout()
	switch {
	case r.html != "":
		if err := page.Save(r.html, recorded); err != nil {
			return err
		}
		fmt.Fprintf(out, "Wrote %s. Open it in a browser.\n\n", words.Plain(r.html))
	case interactive():
		if err := screen.Run(cmd.Context(), recorded, false); err != nil {
			return err
		}
	default:
		fmt.Fprint(out, r.subject.locate(view.Text(recorded)))
		return nil
	}
	fmt.Fprint(out, r.subject.locate(view.Summary(recorded)))
	return nil
}
