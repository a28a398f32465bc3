package main

import (
	"bytes"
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
	"eightqueens/tools/judge"
	"eightqueens/tools/replay"
	"eightqueens/tools/replay/page"
	"eightqueens/tools/replay/screen"
	"eightqueens/tools/report"
	"eightqueens/tools/submission"
	"eightqueens/tools/tutor"
	"eightqueens/tools/words"
)

func replayCommands() []*cobra.Command {
	var r replayer
	cmd := &cobra.Command{
		Use:   "replay [LESSON]",
		Short: "Watch your own search, step by step",
		Long: `Replay runs your code, and shows each square that it tests and each queen that
it places and lifts. If the search is wrong, it opens at the first wrong step.
In a pipe it prints the search tree and the totals.`,
		Example: "  kata replay\n  kata replay 05 -n 6\n  kata replay --reference -n 8 --html queens.html",
		Args:    arguments(0, 1),
		RunE:    r.run,
	}
	cmd.Flags().IntVarP(&r.N, "size", "n", 0, fmt.Sprintf("use `N` queens, up to %d (default 4, or a size that fails)", replay.MaxN))
	cmd.Flags().StringVar(&r.Func, "func", "", "replay the function `NAME`, in a lesson that has two")
	cmd.Flags().BoolVar(&r.reference, "reference", false, "show the ideal search, without its source")
	cmd.Flags().StringVar(&r.html, "html", "", "write a page for a browser to `FILE`")
	cmd.Flags().BoolVar(&r.nested, "nested", false, "run within kata watch, and leave nothing on the screen")
	cmd.Flags().Lookup("nested").Hidden = true
	return []*cobra.Command{cmd}
}

// A replayer is one run of kata replay.
type replayer struct {
	replay.Request
	reference bool
	nested    bool
	html      string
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
	graded, err := r.findWork(cmd, grader)
	if err != nil {
		return err
	}
	recorded, err := replay.Record(cmd.Context(), grader.Toolchain, r.Request)
	if errors.Is(err, replay.ErrRefused) {
		fmt.Fprint(cmd.OutOrStdout(), report.Lesson(graded))
		fmt.Fprintln(cmd.ErrOrStderr(), "\nkata:", err)
		return errFellShort
	} else if err != nil {
		return err
	}
	return r.show(cmd, recorded)
}

func (r *replayer) validate(cmd *cobra.Command, args []string) (err error) {
	if cmd.Flags().Changed("size") && (r.N < 1 || r.N > replay.MaxN) {
		return fmt.Errorf("cannot replay %d queens; give -n a number from 1 to %d", r.N, replay.MaxN)
	}
	// The name must say what the file is, so that a slip cannot overwrite a lesson.
	if kind := strings.ToLower(filepath.Ext(r.html)); cmd.Flags().Changed("html") && kind != ".html" && kind != ".htm" {
		return fmt.Errorf("the name of the page must end in .html, and %q does not; try --html replay.html", r.html)
	}
	if len(args) == 0 {
		return nil
	}
	e, err := named(cmd, args)
	if r.Lesson = e.Lesson; err != nil {
		return err
	}
	if all := replay.Lessons(); !slices.Contains(all, r.Lesson) {
		return fmt.Errorf("%s has no replay; only lessons %s to %s have one", r.Lesson, all[0].Digits(), all[len(all)-1].Digits())
	}
	return nil
}

// findWork fills in the lesson, if none was named, and the learner's part of
// the request. It returns their grade.
func (r *replayer) findWork(cmd *cobra.Command, grader grade.Grader) (graded grade.Lesson, err error) {
	if r.reference && r.Lesson != "" {
		return graded, nil
	}
	work, err := currentWork(config.Config{Catalogue: grader.Catalogue()})
	if err != nil && !r.reference {
		return graded, err
	}
	candidates := []course.Lesson{r.Lesson}
	if r.Lesson == "" {
		candidates = likelyLessons(work)
	}
	if graded, err = (tutor.Tutor{Grader: grader}).Current(cmd.Context(), work, candidates); err != nil {
		return graded, err
	}
	switch r.Lesson = graded.ID; {
	case r.reference:
	case graded.Status == grade.Todo:
		err = fmt.Errorf("%s is not started, so you have no search to replay yet; to watch the ideal one, run kata replay %02d --reference", r.Lesson, r.Lesson.Number())
	case graded.Status != judge.Pass && graded.Status != judge.Fail:
		err = fmt.Errorf("cannot replay %s: %s", r.Lesson, graded.Message)
	default:
		r.Files = work.Lessons[r.Lesson.ID()].Files
		r.Failure, _ = graded.Failure()
	}
	return graded, err
}

// likelyLessons returns the lesson whose folder kata is run in, or else those
// that are started, or else the first that has a replay.
func likelyLessons(work submission.Submission) []course.Lesson {
	here, _ := os.Getwd()
	var started []course.Lesson
	for _, l := range replay.Lessons() {
		if filepath.Base(here) == l.ID() {
			return []course.Lesson{l}
		}
		if l.Started(work.Lessons[l.ID()].Files) {
			started = append(started, l)
		}
	}
	if started == nil {
		return replay.Lessons()[:1]
	}
	return started
}

func (r *replayer) show(cmd *cobra.Command, recorded *replay.Replay) error {
	out := cmd.OutOrStdout()
	switch {
	case r.html != "":
		var html bytes.Buffer
		if err := page.Write(&html, recorded); err != nil {
			return err
		}
		if err := os.WriteFile(r.html, html.Bytes(), 0o644); err != nil {
			return fmt.Errorf("cannot write the page (%w); give --html a file in a folder that you can write to", err)
		}
		fmt.Fprintf(out, "Wrote %s. Open it in a browser.\n\n%s", words.Plain(r.html), recorded.Summary())
	case interactive():
		if err := screen.Run(cmd.Context(), recorded, r.nested); err != nil {
			return err
		}
		fmt.Fprint(out, recorded.Summary())
	default:
		fmt.Fprint(out, recorded.Text())
	}
	if recorded.Check != "" {
		fmt.Fprintf(out, "\nNext: %s check %02d\n", tutor.Program(), r.Lesson.Number())
	}
	return nil
}
