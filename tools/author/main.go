// Author keeps the lessons in order. Run it from the root of the kit:
//
//	go run ./tools/author generate   write the stubs, the list of suites and the seal
//	go run ./tools/author check      say what each lesson still lacks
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
	default:
		err = errors.New("usage: author generate|check")
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
