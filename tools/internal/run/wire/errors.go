package wire

import (
	"errors"
	"reflect"
	"strings"
)

// An Error is an error that has come through the pipe.
type Error struct {
	Name string // of the package variable that it is or wraps, if any
	Text string
}

func (e Error) Error() string { return e.Text }

// A variable is an error that a problem exports, such as ErrNoWay.
type variable struct {
	name  string
	value *error
}

var variables []variable

// NameError lets an error that a problem exports keep its identity across the pipe.
func NameError(name string, value *error) { variables = append(variables, variable{name, value}) }

// errorText returns the error in v as "name:text", or "" for nil.
func errorText(v reflect.Value) string {
	err, _ := v.Interface().(error)
	if err == nil {
		return ""
	}
	passed, _ := errors.AsType[Error](err)
	for _, known := range variables {
		if errors.Is(err, *known.value) {
			passed.Name = known.name
		}
	}
	return passed.Name + ":" + err.Error()
}

func textError(text string) error {
	name, text, _ := strings.Cut(text, ":")
	for _, known := range variables {
		if known.name == name && *known.value != nil {
			return *known.value
		}
	}
	return Error{name, text}
}
