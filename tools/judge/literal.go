package judge

import (
	"fmt"
	"io"
	"math/rand/v2"
	"reflect"
	"strings"
)

// A spelling is how much of an argument is written.
type spelling int

const (
	brief      spelling = iota
	whole               // however long it is
	spelledOut          // even if it is a grid
)

// String returns the call as a learner would write it.
func (c call) String() string { return c.written(brief) }

func (c call) written(how spelling) string {
	if c.target.text == "" {
		return ""
	}
	name, args := c.target.text, c.args
	if c.receiver.name != "" {
		name = c.receiver.text + name[strings.Index(name, "."):]
		args = args[1:]
	}
	texts := make([]string, len(args))
	for i, arg := range args {
		texts[i] = c.spell(i, arg, how)
	}
	return name + "(" + strings.Join(texts, ", ") + ")"
}

func (c call) spell(arg int, value reflect.Value, how spelling) string {
	const long = 1000
	if c.data == nil && value.Kind() == reflect.Array && how != spelledOut {
		return "grid" // too large to read on one line
	} else if c.data == nil {
		return literal(value)
	}
	text := c.data.Spell(arg, value)
	if how == brief && len(text) > long {
		text = strings.ToValidUTF8(text[:long], "") + "..."
	}
	return text
}

func literal(arg reflect.Value) string {
	switch arg.Interface().(type) {
	case io.Writer:
		return "w"
	case *rand.Rand:
		return "rng"
	}
	switch kind := arg.Kind(); {
	case kind == reflect.Func && arg.Type().NumOut() == 0:
		return "visit"
	case kind == reflect.Func:
		return "yield"
	case kind == reflect.Slice && arg.Len() == 0:
		return "nil"
	case kind == reflect.Slice, kind == reflect.Array: // without the types of the elements
		return arg.Type().String() + strings.ReplaceAll(fmt.Sprintf("%#v", arg)[len(arg.Type().String()):], arg.Type().Elem().String(), "")
	}
	return fmt.Sprintf("%#v", arg)
}

// grids draws the call's array arguments, for a failure that no test has illustrated.
func (c call) grids() (text string) {
	for _, arg := range c.args {
		if arg.Kind() == reflect.Array && c.data == nil {
			text += "\n\nThe grid was:\n"
			for _, row := range arg.Seq2() {
				text += fmt.Sprint("\n    ", row)
			}
		}
	}
	return text
}
