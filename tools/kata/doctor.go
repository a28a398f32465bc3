package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"

	"github.com/spf13/cobra"

	"eightqueens/tools/internal/cache"
	"eightqueens/tools/internal/config"
	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/disk"
	"eightqueens/tools/internal/learn/tutor"
	"eightqueens/tools/internal/learn/workspace"
	"eightqueens/tools/internal/mark/report"
	"eightqueens/tools/internal/run/confine"
	"eightqueens/tools/internal/submission"
	"eightqueens/tools/words"
)

func doctorCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "doctor",
		Short: "Test your setup, and say how to mend what is wrong",
		Args:  arguments(0, 0),
		RunE:  doctor,
	}
}

func doctor(cmd *cobra.Command, _ []string) error {
	problems := 0
	examine := func(topic string, test func(*cobra.Command) (string, error)) (ok bool) {
		text, err := test(cmd)
		status := "ok"
		if err != nil {
			status = "FIX"
			text = explain(err)
			problems = problems + 1
		}
		const margin = "                "
		fmt.Fprintf(cmd.OutOrStdout(), "%-4s %-10s %s", status, topic, words.Wrap(words.Plain(text), margin)[len(margin):])
		return err == nil
	}
	examine("kata", examineProgram)
	examine("cache", examineCache)
	hasGo := examine("go", examineGo)
	if hasGo {
		examine("grader", examineGrader)
	}
	examine("limits", func(*cobra.Command) (string, error) { return confine.Protections(), nil })
	examine("settings", examineSettings)
	if examine("workspace", examineWorkspace) && hasGo {
		examine("go test", examineModule)
	}
	if problems > 0 {
		return fmt.Errorf("found %s; mend each line marked FIX", words.Count(problems, "problem"))
	}
	return nil
}

func examineProgram(*cobra.Command) (string, error) {
	if tutor.OnPath() {
		return describeBuild(), nil
	}
	return describeBuild() + "\nIt is not on your PATH, so type " + tutor.Program(), nil
}

func examineCache(*cobra.Command) (string, error) {
	_ = os.MkdirAll(cache.Dir(), 0o700) // the next step reports a failure
	probe, err := os.MkdirTemp(cache.Dir(), "doctor-")
	if err != nil {
		return "", fmt.Errorf("%w; checks are slow without it, so set KATA_CACHE to a folder that you can write to", err)
	}
	return cache.Dir(), os.Remove(probe)
}

func examineGo(cmd *cobra.Command) (string, error) {
	if _, err := newGrader(cmd, config.Default()); err != nil {
		return "", err
	}
	return goSays(cmd.Context(), "", "env", "GOVERSION")
}

// examineGrader takes work that is known to be right the whole way through.
func examineGrader(cmd *cobra.Command) (string, error) {
	grader, err := newGrader(cmd, config.Default())
	if err != nil {
		return "", err
	}
	l := course.Lessons()[0]
	result, err := grader.Grade(cmd.Context(), submission.Of(l, l.Solution()), []*course.Exercise{l})
	if err == nil && !result.Passed() {
		err = fmt.Errorf("right work does not pass: %s", strings.TrimSpace(report.Lesson(result.Lessons[0])))
	}
	return "builds, runs and passes right work", err
}

func examineSettings(cmd *cobra.Command) (string, error) {
	s := newSetup(cmd)
	return fmt.Sprintf("%s to grade, with seed %d", words.Count(len(s.Lessons), "lesson"), s.Seed), s.fault
}

func examineWorkspace(cmd *cobra.Command) (string, error) {
	w, err := workspace.Find()
	if err != nil {
		return "", err
	}
	s := newSetup(cmd)
	needed := course.Lessons()
	if s.Only {
		needed = s.Lessons
	}
	work, err := w.Work(s.Catalogue)
	for _, l := range needed {
		if problem := work.Lessons[l.ID].Problem; problem != "" {
			err = errors.Join(err, fmt.Errorf("%s: %s", l, problem))
		} else if work.Lessons != nil && work.Lessons[l.ID].Files == nil {
			err = errors.Join(err, fmt.Errorf("%s has no file to fill in; run %s", l, tutor.Command("reset", l)))
		}
	}
	return string(w), err
}

// examineModule does what go test and an editor do first: find testify.
func examineModule(cmd *cobra.Command) (string, error) {
	w, err := workspace.Find()
	if err != nil {
		return "", err
	}
	if _, err := goSays(cmd.Context(), string(w), "list", "-deps", "github.com/stretchr/testify/require"); err != nil {
		return "", fmt.Errorf("%w\nThe visible tests need go.mod, go.sum and, once, the network. kata check works without them", err)
	}
	return "finds the packages that the visible tests use", nil
}

func goSays(ctx context.Context, dir string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "TMPDIR="+disk.TempRoot())
	out, err := cmd.CombinedOutput()
	text := strings.Join(strings.Fields(string(out)), " ")
	if err != nil {
		return "", fmt.Errorf("go %s: %w: %.300s", args[0], err, text)
	}
	return text, nil
}
