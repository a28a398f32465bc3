package main

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/learn/workspace"
	"eightqueens/tools/internal/solve/race"
	"eightqueens/tools/internal/source"
	"eightqueens/tools/judge"
)

type racer struct{ race.Race }

func raceCommand() *cobra.Command {
	var r racer
	cmd := &cobra.Command{
		Use:   "race N",
		Short: "Time the methods side by side, with the lessons that you have passed",
		Args:  arguments(1, 1),
		RunE:  r.run,
	}
	cmd.Flags().DurationVar(&r.Limit, "limit", 2*time.Second, "estimate any run that would take longer")
	workersFlag(cmd, &r.Workers)
	return cmd
}

func (r *racer) run(cmd *cobra.Command, args []string) (err error) {
	if r.N, err = boardSize(args[0]); err != nil {
		return err
	}
	if err := checkWorkers(r.Workers); err != nil {
		return err
	}
	r.Workers = min(r.Workers, runtime.GOMAXPROCS(0))
	if r.Limit <= 0 || r.Limit > race.MaxLimit {
		return fmt.Errorf("--limit is %v; give more than 0s and at most %v, or time a long run with kata solve", r.Limit, race.MaxLimit)
	}
	notYet, err := r.enter(cmd)
	if err != nil {
		return err
	}

	var running atomic.Value
	running.Store("Building your lessons")
	r.Starting = func(name string, n int) { running.Store(fmt.Sprintf("Timing %s, n = %d", name, n)) }
	stop := showStatus(func(time.Duration) string { return running.Load().(string) })
	results, err := r.Run(cmd.Context())
	stop()
	if err != nil {
		return err
	}
	text := r.Chart(results)
	for _, l := range notYet {
		text += fmt.Sprintf("\nYour %s joins the race when it passes.", l)
	}
	if notYet != nil {
		text += "\n"
	}
	_, err = fmt.Fprint(cmd.OutOrStdout(), text)
	return err
}

// enter adds the learner's passed lessons to the race, and returns those that
// are only started. With none started, the race needs no workspace and no Go.
func (r *racer) enter(cmd *cobra.Command) (notYet []*course.Exercise, err error) {
	work, err := currentWork(course.BuiltIn())
	if errors.Is(err, workspace.ErrNone) {
		return nil, nil
	}
	started := slices.DeleteFunc(race.Lessons(), func(l *course.Exercise) bool { return !l.Started(work.Lessons[l.ID].Files) })
	if err != nil || len(started) == 0 {
		return nil, err
	}
	t, work, err := newSetup(cmd).tutor()
	if err != nil {
		return nil, err
	}
	r.Toolchain = t.Toolchain
	r.Passed = map[string][]source.File{}
	for _, l := range started {
		switch graded, err := t.Lesson(cmd.Context(), work, l); {
		case err != nil:
			return nil, err
		case graded.Status == judge.Pass:
			r.Passed[l.ID] = work.Lessons[l.ID].Files
		default:
			notYet = append(notYet, l)
		}
	}
	return notYet, nil
}
