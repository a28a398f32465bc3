package own

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/run/remote"
	"eightqueens/tools/internal/run/wire"
	"eightqueens/tools/words"
)

// The budgets of a test. A runaway is easier to name while it is small.
const (
	firstBudget = 5_000_000
	wholeBudget = 500_000_000
)

var timing = lazy.Regexp(`(?m) \(\d+\.\d+s\)$`)

// A result is how one run of a test went.
type result struct {
	passed  bool
	crashed bool   // it did not come to its end
	slow    bool   // it ran out of steps, but not in a recursion without end
	stalled bool   // it ran out of time
	limit   string // which of kata's limits it passed, if any: go test has none
	steps   int
	output  string
	text    string // why it failed
}

// limits words the mistakes that kata's limits and its clock can bring about in a sound test.
var limits = map[string]string{
	"endless-loop":      "it takes more than " + words.Number(wholeBudget) + " steps, or too long",
	"endless-recursion": "its calls go too deep",
	"deadlock":          "it waits for ever",
	"memory":            "it takes too much memory",
	"output-flood":      "it prints too much",
}

func (s *Suite) run(ctx context.Context, program build.Program, i, budget int) (r result, err error) {
	t, from := s.tests[i], i
	if t.dependent {
		from = 0
	}
	process, err := remote.Start(ctx, &program)
	var reply wire.Reply
	finished := false
	if err == nil {
		defer process.Close()
		call := wire.Call{Func: "test", Args: [][]byte{encode(from), encode(i + 1), nil}, Budget: budget}
		reply, err = process.Call(call, func(_ int, values [][]byte) [][]byte {
			finished = wire.Decode(values[0], reflect.ValueOf(&r.steps).Elem()) == nil
			return [][]byte{encode(true)}
		})
	}
	fault, ok := errors.AsType[*remote.Fault](err) // even a test that passes ends its process
	if !ok || process == nil {
		if ok {
			r.crashed = true
			r.text = "It " + fault.Error()
			err = nil
		}
		return r, errors.Join(err, ctx.Err())
	}
	code, output := process.Ended()
	if at := strings.LastIndex(output, exampleBegins); at >= 0 {
		output = output[at+len(exampleBegins):]
	}
	r.output = output
	r.stalled = process.Stalled()
	r.crashed = !finished
	switch {
	case reply.Kind == wire.Exhausted || code != 0 && code != 1:
		r.slow = reply.Kind == wire.Exhausted && fault.Mistake == "endless-loop"
		r.limit = limits[fault.Mistake]
		r.text = strings.TrimSpace(fmt.Sprintf("%s\nIt %s\n%s", excerpt(output), fault, fault.Why))
	case !finished:
		r.text = strings.TrimSpace(excerpt(output) + "\nIt ended the program before the test was over.")
	case code == 0 && t.example != nil:
		r.passed = t.matches(output)
		r.text = fmt.Sprintf("got:\n%s\nwant:\n%s", excerpt(output), excerpt(t.example.Output))
	default:
		r.passed = code == 0
		r.text = excerpt(output)
	}
	r.text = words.Plain(r.text)
	return r, nil
}

// Prints returns what the only test prints.
func (s *Suite) Prints(ctx context.Context) (string, error) {
	if len(s.tests) != 1 {
		return "", errors.New(s.Refusal)
	}
	r, err := s.run(ctx, s.program, 0, wholeBudget)
	return r.output, err
}

func encode(value any) []byte { return wire.Encode(reflect.ValueOf(value)) }

// matches compares what an example printed as go test does.
func (t test) matches(output string) bool {
	got := strings.Split(strings.TrimSpace(output), "\n")
	want := strings.Split(strings.TrimSpace(t.example.Output), "\n")
	if t.example.Unordered {
		slices.Sort(got)
		slices.Sort(want)
	}
	return slices.Equal(got, want)
}

// excerpt keeps the start of what a test printed, and of what it reports.
func excerpt(output string) string {
	cut := func(text string, most int) []string {
		lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
		if len(lines) > most {
			lines = append(lines[:most], "...")
		}
		for i, line := range lines {
			if runes := []rune(line); len(runes) > 300 {
				lines[i] = string(runes[:300]) + "..."
			}
		}
		return slices.DeleteFunc(lines, func(line string) bool { return strings.TrimSpace(line) == "" || line == "FAIL" || line == "PASS" })
	}
	prints, report, _ := strings.Cut(output, "--- FAIL: ")
	_, report, _ = strings.Cut(report, "\n") // that line only names the test, and has a time in it
	lines := slices.Concat(cut(prints, 8), cut(strings.ReplaceAll("\n"+report, "\n    ", "\n"), 24))
	return timing().ReplaceAllString(strings.Join(lines, "\n"), "")
}
