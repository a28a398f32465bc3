package own

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"eightqueens/tools/internal/lazy"
	"eightqueens/tools/remote"
	"eightqueens/tools/wire"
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
	slow    bool // it ran out of steps, but not in a recursion without end
	stalled bool
	steps   int
	output  string
	text    string // why it failed
}

func (s *Suite) run(ctx context.Context, i, version, budget int) (r result, err error) {
	process, err := remote.Start(ctx, s.program)
	var reply wire.Reply
	if err == nil {
		defer process.Close()
		call := wire.Call{Func: "test", Args: [][]byte{encode(i), encode(version), nil}, Budget: budget}
		reply, err = process.Call(call, func(_ int, values [][]byte) [][]byte {
			_ = wire.Decode(values[0], reflect.ValueOf(&r.steps).Elem()) // the driver's own count
			return [][]byte{encode(true)}
		})
	}
	fault, ok := errors.AsType[*remote.Fault](err) // even a test that passes ends its process
	if !ok || process == nil {
		if ok {
			r.text, err = "It "+fault.What, nil
		}
		return r, errors.Join(err, ctx.Err())
	}
	code, output := process.Ended()
	r.output, r.stalled = output, process.Stalled()
	switch t := s.tests[i]; {
	case reply.Kind == wire.Exhausted || code != 0 && code != 1:
		r.slow = reply.Kind == wire.Exhausted && fault.Mistake == "endless-loop"
		r.text = strings.TrimSpace(fmt.Sprintf("%s\nIt %s\n%s", excerpt(output), strings.ReplaceAll(fault.What, "\n\n   ", ""), fault.Why))
	case code == 0 && t.example != nil:
		r.passed = t.matches(output)
		r.text = fmt.Sprintf("got:\n%s\nwant:\n%s", excerpt(output), excerpt(t.example.Output))
	default:
		r.passed, r.text = code == 0, excerpt(output)
	}
	r.text = words.Plain(r.text)
	return r, nil
}

// Prints returns what the only test prints.
func (s *Suite) Prints(ctx context.Context) (string, error) {
	if len(s.tests) != 1 {
		return "", errors.New(s.Refusal)
	}
	r, err := s.run(ctx, 0, 0, wholeBudget)
	return r.output, err
}

func encode(value any) []byte { return wire.Encode(reflect.ValueOf(value)) }

// matches compares what an example printed as go test does.
func (t test) matches(output string) bool {
	got, want := strings.Split(strings.TrimSpace(output), "\n"), strings.Split(strings.TrimSpace(t.example.Output), "\n")
	if t.example.Unordered {
		slices.Sort(got)
		slices.Sort(want)
	}
	return slices.Equal(got, want)
}
