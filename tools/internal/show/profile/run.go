package profile

import (
	"context"
	"errors"
	"fmt"
	"go/ast"
	"io"
	"reflect"
	"slices"
	"strings"

	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/run/counter"
	"eightqueens/tools/internal/run/remote"
	"eightqueens/tools/internal/run/wire"
	"eightqueens/tools/internal/show/search"
	"eightqueens/tools/internal/show/target"
	"eightqueens/tools/internal/source"
	"eightqueens/tools/words"
)

// MaxSteps is the budget of a run or a profile, in the grader's steps.
const MaxSteps = 2_000_000_000

// How many bytes of a value's text are kept.
const (
	wholeValue = 4 << 20
	briefValue = 200
)

// An Outcome is how a call ended.
type Outcome struct {
	counter.Outcome
	Fault   *remote.Fault // why it did not return
	Stopped bool          // it met a limit, and might have returned in the end
}

// Run makes the call, and writes all that it prints to prints.
func Run(ctx context.Context, tc *build.Toolchain, program *target.Program, prints io.Writer) (Outcome, error) {
	p := &patcher{Program: program, search: search.Read(program)}
	_, outcome, err := p.run(ctx, tc, counter.Plan{Steps: MaxSteps, Room: wholeValue}, prints)
	return outcome, err
}

// run builds the program with the patches so far, and returns the last report of its call.
func (p *patcher) run(ctx context.Context, tc *build.Toolchain, plan counter.Plan, prints io.Writer) (report counter.Report, o Outcome, err error) {
	built, err := p.Build(ctx, tc, build.Inlined, p.harness(prints != nil), p.patches)
	if err != nil {
		return report, o, err
	}
	defer built.Close()
	plan.Ignored = p.search.Gathering()
	plan.Bytes = !p.names("uint8")
	plan.Runes = !p.names("int32")
	process, err := remote.StartEchoing(ctx, built, prints)
	if err == nil {
		call := wire.Call{Func: "run", Args: [][]byte{wire.Encode(reflect.ValueOf(plan)), nil}, Budget: plan.Steps, Room: 64 << 20}
		_, err = process.Call(call, func(_ int, values [][]byte) [][]byte {
			report = decode(values[0])
			return [][]byte{wire.Encode(reflect.ValueOf(true))}
		})
		process.Close()
	}
	o.Outcome = report.Outcome
	o.Fault, _ = errors.AsType[*remote.Fault](err)
	if o.Fault != nil {
		o.Stopped = o.Fault.Mistake == "endless-loop" || o.Fault.Mistake == "output-flood"
		err = nil
	}
	return report, o, errors.Join(err, ctx.Err())
}

// decode returns an empty report for one that is malformed.
func decode(value []byte) (report counter.Report) {
	var data []byte
	if wire.Decode(value, reflect.ValueOf(&data).Elem()) != nil || wire.Decode(data, reflect.ValueOf(&report).Elem()) != nil {
		return counter.Report{}
	}
	return report
}

// names reports whether the source uses a name. At run time a byte is a uint8, so only that can tell them apart.
func (p *patcher) names(name string) bool {
	return slices.ContainsFunc(source.All[*ast.Ident](p.Roots()...), func(x *ast.Ident) bool { return x.Name == name })
}

// Text says how a call ended, with all that it gave and changed.
func (o Outcome) Text(call string) string {
	call = words.Clip(call, 120)
	if o.Fault != nil {
		return words.Wrap(words.Plain(call+" "+o.ending()), "")
	}
	text := call + " returned" + o.results() + "\n"
	if n := o.Answers.Length; n > 0 {
		text += "\nIt handed over " + words.Count(n, "answer") + ":\n" + lines(o.Answers) + "\n"
	}
	for _, c := range o.Changes {
		text += "\nIt changed " + c.Name + "\n" + follow("from", c.Was) + follow("to", c.Now)
	}
	return words.Plain(text)
}

// results returns them, worded to follow "returned".
func (o Outcome) results() string {
	switch text := o.brief(); {
	case len(o.Results) == 0:
		return "."
	case len(text) <= oneLine:
		return " " + text
	}
	text := ":"
	for _, v := range o.Results {
		text += "\n" + lines(v) + "\n"
	}
	return strings.TrimSuffix(text, "\n")
}

func (o Outcome) brief() string {
	var texts []string
	for _, v := range o.Results {
		texts = append(texts, inline(v))
	}
	return strings.Join(texts, ", ")
}

// ending says in one sentence how a call ended, worded to follow it.
func (o Outcome) ending() string {
	switch {
	case o.Stopped:
		return o.Fault.What + " Either it has no end, or the call is too large."
	case o.Fault != nil && o.Fault.Mistake == "endless-recursion":
		return o.Fault.What + " A function keeps calling itself. Either it never reaches a base case, or that lies deeper than there is room for."
	case o.Fault != nil:
		return o.Fault.Line()
	case o.Answers.Length > 0:
		return "handed over " + words.Count(o.Answers.Length, "answer") + "."
	case o.Results != nil:
		return "returned " + words.Clip(o.brief(), oneLine) + "."
	}
	return "returned."
}

// oneLine is the longest value that follows other words on a line.
const oneLine = 60

func inline(v counter.Value) string {
	text := strings.Join(v.Parts, " ")
	if v.List {
		return "[" + text + "]"
	}
	return text
}

// isTable reports whether a value is a list of things that each deserve a line.
func isTable(v counter.Value) bool {
	return slices.ContainsFunc(v.Parts, func(part string) bool { return strings.ContainsAny(part, `[{"`) })
}

// follow writes a value after a word: on its line if it is short, and otherwise below.
func follow(word string, v counter.Value) string {
	if text := inline(v); len(text) <= oneLine {
		return fmt.Sprintf("  %-4s %s\n", word, text)
	}
	return "  " + word + "\n" + lines(v) + "\n"
}

// lines writes a value on indented lines of its own.
func lines(v counter.Value) string {
	const indent = "    "
	text := indent + strings.Join(v.Parts, "\n"+indent)
	if v.List && !isTable(v) {
		text = indent + inline(v)
	}
	if more := v.Length - len(v.Parts); more > 0 {
		text += "\n" + indent + "… and " + words.Number(more) + " more"
	}
	return text
}
