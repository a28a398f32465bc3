package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"eightqueens/tools/internal/course"
	"eightqueens/tools/internal/learn/tutor"
	"eightqueens/tools/internal/mark/grade"
	"eightqueens/tools/internal/show/page"
	"eightqueens/tools/internal/show/profile"
	"eightqueens/tools/internal/show/target"
	"eightqueens/tools/judge"
	"eightqueens/tools/words"
)

func profileCommand() *cobra.Command {
	var r profileRun
	cmd := &cobra.Command{
		Use:   "profile (LESSON | FILE.go | FOLDER)",
		Short: "Count where your search spends itself, and which conditions cut it",
		Long: `Profile makes one call, and counts the whole of its search: the calls on each
level, each condition that cuts, the busiest loops, and the calls that repeat.`,
		Example: "  kata profile cover\n  kata profile 13 --vs reference\n  kata profile new.go --vs old.go --call \"count(10)\"",
		Args:    arguments(1, 1),
		RunE:    r.run,
	}
	cmd.Flags().StringVar(&r.call, "call", "", "make this `CALL`, written in Go (default: main(), or the costliest of the lesson's checks)")
	cmd.Flags().StringVar(&r.vs, "vs", "", "make the same call of this `TARGET` too, or of the lesson's reference if it is \"reference\"")
	cmd.Flags().StringVar(&r.format, "format", "text", "print `text` or json")
	cmd.Flags().StringVar(&r.html, "html", "", "also write a page for a browser to `FILE`")
	return cmd
}

// A profileRun is one run of kata profile.
type profileRun struct {
	call, vs, format, html string

	setup
	grader grade.Grader
}

func (r *profileRun) run(cmd *cobra.Command, args []string) (err error) {
	if r.format != "text" && r.format != "json" {
		return fmt.Errorf("there is no format %q; give --format text or json", r.format)
	}
	if err := checkPageName(cmd, r.html); err != nil {
		return err
	}
	r.setup = newSetup(cmd)
	r.grader, err = r.setup.grader()
	if err != nil {
		return err
	}
	subjects, err := r.subjects(args[0])
	if err != nil {
		return err
	}
	call, err := subjects[0].call(r.call, func(s judge.Sample) string { return s.Largest })
	if err != nil {
		return subjects[0].explain(cmd, err)
	}
	var sides []*profile.Profile
	for _, sub := range subjects {
		side, err := r.measure(sub, call)
		if err != nil {
			return sub.explain(cmd, err)
		}
		sides = append(sides, side)
	}
	if len(sides) > 1 {
		sides[0].Compare(sides[1])
	}
	return r.present(sides[0])
}

// theReference is the name of that subject, whose source is not shown.
const theReference = "the reference"

// subjects returns the target, and any that is set beside it.
func (r *profileRun) subjects(name string) ([]subject, error) {
	mine, err := r.subject(r.grader, name)
	if err != nil || r.vs == "" {
		return []subject{mine}, err
	}
	_, absent := os.Stat(r.vs)
	switch e := mine.Exercise; {
	case r.vs != "reference", mine.sample == nil && absent == nil:
		other, err := r.subject(r.grader, r.vs)
		return []subject{mine, other}, err
	case mine.sample == nil:
		return nil, errors.New("only a lesson or a problem has a reference; give --vs another file or folder")
	case e.Kind == course.HandedOut:
		return nil, tutor.ErrWithheld
	default:
		return []subject{mine, {Target: target.Target{Exercise: e, Files: e.Solution()}, name: theReference}}, nil
	}
}

func (r *profileRun) measure(sub subject, call target.Call) (*profile.Profile, error) {
	ctx := r.cmd.Context()
	program, err := target.Prepare(ctx, r.grader.Toolchain, sub.Target, call)
	if err != nil {
		return nil, err
	}
	p, err := profile.Measure(ctx, r.grader.Toolchain, program, profile.Options{Steps: profile.MaxSteps, Repeats: true})
	if err != nil {
		return nil, err
	}
	p.Target = sub.name
	if sub.name == theReference {
		p.Withhold()
		return p, nil
	}
	p.Dir = sub.dir()
	p.Ending = sub.locate(p.Ending)
	return p, nil
}

func (r *profileRun) present(p *profile.Profile) error {
	if r.html != "" {
		if err := page.SaveProfile(r.html, p); err != nil {
			return err
		}
		fmt.Fprintf(r.cmd.ErrOrStderr(), "Wrote %s. Open it in a browser.\n\n", words.Plain(r.html))
	}
	if r.format == "text" {
		return show(r.cmd, p.Text())
	}
	encoder := json.NewEncoder(r.cmd.OutOrStdout())
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(p)
}
