package counter

import (
	"hash/fnv"
	"reflect"
	"strings"

	"eightqueens/tools/internal/run/recorder"
)

// An Outcome is what a call gave.
type Outcome struct {
	Results []Value
	Answers Value // what it handed to a callback, as a list
	Changes []Change
}

// A Value is one in writing. Its text may be cut short, but its hashes are of the whole.
type Value struct {
	Parts  []string // the elements of a list, or else the value itself
	Length int      // how many parts there would be
	List   bool

	Sum      uint64
	AnyOrder uint64 // the same, whatever the order of the parts
	Size     int    // of Parts, in bytes
}

// A Change is an argument that the call changed in place.
type Change struct {
	Name     string
	Was, Now Value
}

func (v *Value) add(part string) {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(part)) // it cannot fail
	v.Sum = recorder.Mix(v.Sum, hash.Sum64())
	v.AnyOrder += recorder.Mix(0, hash.Sum64())
	v.Length++
	if v.Size < plan.Room {
		v.Parts = append(v.Parts, part)
		v.Size += len(part) + 1
	}
}

func valueOf(x any) (value Value) {
	v := reflect.ValueOf(x)
	value.List = (v.Kind() == reflect.Slice || v.Kind() == reflect.Array) && !describesItself(v) && letters(v) == ""
	if !value.List {
		value.add(format(v))
		return value
	}
	for i := range v.Len() {
		value.add(format(v.Index(i)))
	}
	return value
}

// Result takes what the call returns.
func Result(results ...any) {
	for _, result := range results {
		report.Outcome.Results = append(report.Outcome.Results, valueOf(result))
	}
}

// Answer takes what the call hands to a callback.
func Answer(values ...any) {
	var texts []string
	for _, v := range values {
		texts = append(texts, format(reflect.ValueOf(v)))
	}
	report.Outcome.Answers.add(strings.Join(texts, ", "))
}

// An argument is one that the call may change.
type argument struct {
	name  string
	value any
	was   Value
}

var arguments []argument

// Argument notes an argument as it is before the call.
func Argument(name string, value any) {
	arguments = append(arguments, argument{name, value, valueOf(value)})
}

func changes() (changed []Change) {
	for _, arg := range arguments {
		if now := valueOf(arg.value); now.Sum != arg.was.Sum {
			changed = append(changed, Change{arg.name, arg.was, now})
		}
	}
	return changed
}
