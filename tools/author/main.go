// Author keeps the lessons in order. Run it from the root of the kit:
//
//	go run ./tools/author generate   write the stubs, the list of suites and the seal
//	go run ./tools/author check      say what each lesson still lacks
//	go run ./tools/author library    list the standard library anew, when go.mod names a new Go
package main

import (
	"errors"
	"fmt"
	"os"
)

func main() {
	var err error
	switch fmt.Sprint(os.Args[1:]) {
	case "[generate]":
		err = generate(".")
	case "[check]":
		err = errors.Join(check(os.DirFS("."))...)
	case "[library]":
		var text []byte
		if text, err = library(); err == nil {
			err = os.WriteFile(libraryFile, text, 0o644)
		}
	default:
		err = errors.New("usage: author generate|check|library")
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
