package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"eightqueens/tools/config"
	"eightqueens/tools/course"
	"eightqueens/tools/grade"
	"eightqueens/tools/internal/atomicfile"
	"eightqueens/tools/internal/show/page"
	"eightqueens/tools/internal/show/queens"
	"eightqueens/tools/internal/show/screen"
	"eightqueens/tools/judge"
	"eightqueens/tools/replay"
	"eightqueens/tools/report"
	"eightqueens/tools/submission"
	"eightqueens/tools/tutor"
	"eightqueens/tools/words"
	"eightqueens/tools/workspace"
)

func replayCommands() []*cobra.Command {
	var r replayer
	cmd := &cobra.Command{
		Use:   "replay [LESSON | FILE.go]",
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
	cmd.Flags().StringVar(&r.call, "call", "", "replay this `CALL`, written in Go (default: one that fails, or a small one)")
	cmd.Flags().IntVarP(&r.N, "size", "n", 0, fmt.Sprintf("use `N` queens, up to %d (default 4, or a size that fails)", queens.MaxN))
	cmd.Flags().StringVar(&r.Func, "func", "", "replay the function `NAME`, in a lesson that has two")
	cmd.Flags().BoolVar(&r.reference, "reference", false, "show the ideal search, without its source")
	cmd.Flags().StringVar(&r.html, "html", "", "write a page for a browser to `FILE`")
	cmd.Flags().BoolVar(&r.nested, "nested", false, "run within kata watch, and leave nothing on the screen")
	cmd.Flags().Lookup("nested").Hidden = true
	return []*cobra.Command{cmd}
}

// A replayer is one run of kata replay.
type replayer struct {
	queens.Request
	reference bool
	nested    bool
	html      string
	call      string
	file      string // to replay in place of a lesson
}

func (r *replayer) run(cmd *cobra.Command, args []string) error {
	if err := r.validate(cmd, args); err != nil {
		return err
	}
	if r.nested {
		cmd.SetOut(io.Discard)
	}
	c, err := settings(cmd)
	if err != nil {
		return err
	}
	grader, err := newGrader(cmd, c)
	if err != nil {
		return err
	}
	if r.file != "" {
		return r.traceFile(cmd, grader)
	}
	work, graded, err := r.findWork(cmd, grader)
	if err != nil {
		return err
	}
	if r.Failure.Mistake == "compile" || r.Failure.Mistake == "import" {
		fmt.Fprint(cmd.OutOrStdout(), report.Lesson(graded))
		fmt.Fprintln(cmd.ErrOrStderr(), "\nkata:", queens.ErrRefused)
		return errFellShort
	}
	note := ""
	if r.call == "" && slices.Contains(replay.Lessons(), r.Lesson) {
		recorded, err := queens.Record(cmd.Context(), grader.Toolchain, r.Request)
		if err != nil {
			return err
		}
		if r.call, note = recorded.Call, recorded.Note; !recorded.Blind {
			return present(cmd, r, recorded, page.Write, screen.Run)
		}
	}
	t, err := r.traceLesson(cmd, tutor.Tutor{Config: c, Grader: grader}, work, graded)
	if err != nil {
		return err
	}
	if note != "" {
		t.Remarks = append(t.Remarks, note)
	}
	return present(cmd, r, t, page.WriteTrace, screen.RunTrace)
}

func (r *replayer) validate(cmd *cobra.Command, args []string) (err error) {
	if cmd.Flags().Changed("size") && (r.N < 1 || r.N > queens.MaxN) {
		return fmt.Errorf("cannot replay %d queens; give -n a number from 1 to %d", r.N, queens.MaxN)
	}
	// The name must say what the file is, so that a slip cannot overwrite a lesson.
	if kind := strings.ToLower(filepath.Ext(r.html)); cmd.Flags().Changed("html") && kind != ".html" && kind != ".htm" {
		return fmt.Errorf("the name of the page must end in .html, and %q does not; try --html replay.html", r.html)
	}
	if cmd.Flags().Changed("call") && (r.N != 0 || r.Func != "") {
		return errors.New("--call says what to replay, so leave out -n and --func")
	}
	if len(args) == 0 {
		return nil
	}
	e, err := named(cmd, args)
	if !strings.EqualFold(filepath.Ext(args[0]), ".go") {
		r.Lesson = e.Lesson
		return err
	}
	// The name of a lesson's file stands for the lesson, unless it is that of a file elsewhere.
	w, _ := workspace.Find()
	file, _ := os.Stat(args[0])
	onBoard := r.call == "" && slices.Contains(replay.Lessons(), e.Lesson)
	if err == nil && (file == nil || onBoard || w != "" && within(args[0], w.Path(e.Dir()))) {
		r.Lesson = e.Lesson
		return nil
	}
	if r.file = args[0]; r.reference || r.N != 0 || r.Func != "" {
		return errors.New(`a file has no reference, size or usual function; say what to replay, as in --call "fib(5)"`)
	}
	return nil
}

// findWork fills in the lesson, if none was named, and the learner's part of
// the request. It returns their work and its grade.
func (r *replayer) findWork(cmd *cobra.Command, grader grade.Grader) (work submission.Submission, graded grade.Lesson, err error) {
	if r.reference && r.Lesson != "" {
		return work, graded, nil
	}
	if work, err = currentWork(config.Config{Catalogue: grader.Catalogue()}); err != nil && !r.reference {
		return work, graded, err
	}
	candidates := []course.Lesson{r.Lesson}
	if r.Lesson == "" {
		candidates = likelyLessons(grader.Catalogue(), work)
	}
	if graded, err = (tutor.Tutor{Grader: grader}).Current(cmd.Context(), work, candidates); err != nil {
		return work, graded, err
	}
	switch r.Lesson = graded.ID; {
	case r.reference:
	case graded.Status == grade.Todo:
		err = fmt.Errorf("%s is not started, so you have no search to replay yet; to watch the ideal one, run kata replay %s --reference", r.Lesson, r.Lesson.Digits())
	case graded.Status != judge.Pass && graded.Status != judge.Fail:
		err = fmt.Errorf("cannot replay %s: %s", r.Lesson, graded.Message)
	default:
		r.Files = work.Lessons[r.Lesson.ID()].Files
		r.Failure, _ = graded.Failure()
	}
	return work, graded, err
}

// likelyLessons returns the lesson whose folder kata is run in, or else those that
// are started, and the first that has a search if none of them has one.
func likelyLessons(c course.Catalogue, work submission.Submission) []course.Lesson {
	here, _ := os.Getwd()
	first := replay.Lessons()[0]
	var started []course.Lesson
	for _, e := range c.Exercises() {
		if filepath.Base(here) == e.ID() {
			return []course.Lesson{e.Lesson}
		}
		if e.Started(work.Lessons[e.ID()].Files) {
			started = append(started, e.Lesson)
		}
	}
	if started == nil || started[len(started)-1] < first {
		return append(started, first)
	}
	return started
}

// A recording is a replay on a board, or a trace.
type recording interface {
	Text() string
	Summary() string
}

// present shows a recording as a page, on the screen, or as text.
func present[R recording](cmd *cobra.Command, r *replayer, recorded R, write func(io.Writer, R) error, run func(context.Context, R, bool) error) error {
	out := cmd.OutOrStdout()
	switch {
	case r.html != "":
		var html bytes.Buffer
		if err := write(&html, recorded); err != nil {
			return err
		}
		if err := atomicfile.Write(r.html, html.Bytes(), 0o644); err != nil {
			return fmt.Errorf("cannot write the page (%w); give --html a file in a folder that you can write to, on a disk with room", err)
		}
		fmt.Fprintf(out, "Wrote %s. Open it in a browser.\n\n%s", words.Plain(r.html), recorded.Summary())
	case interactive():
		if err := run(cmd.Context(), recorded, r.nested); err != nil {
			return err
		}
		fmt.Fprint(out, recorded.Summary())
	default:
		fmt.Fprint(out, recorded.Text())
	}
	if r.Failure.Status == judge.Fail {
		fmt.Fprintf(out, "\nNext: %s%s\n", tutor.Command("check", r.Lesson), tutor.Words(givenFlags(cmd)))
	}
	return nil
}
