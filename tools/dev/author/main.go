// Author keeps the lessons in order. Run it from the root of the kit:
//
//	go run ./tools/dev/author generate   write the stubs, the learner's side of each problem, the list of suites and the seal
//	go run ./tools/dev/author check      say what each lesson still lacks
//	go run ./tools/dev/author library    list the standard library anew, when go.mod names a new Go
package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
)

func main() {
	var err error
	switch fmt.Sprint(os.Args[1:]) {
	case "[generate]":
		err = write(testsFile, practiceTests)
		if err == nil {
			err = generate(".")
		}
	case "[check]":
		err = errors.Join(append(check(os.DirFS(".")), current(testsFile, practiceTests))...)
	case "[library]":
		err = write(libraryFile, library)
	default:
		err = errors.New("usage: author generate|check|library")
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func write(path string, content func() ([]byte, error)) error {
	data, err := content()
	if err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}

func current(path string, content func() ([]byte, error)) error {
	data, err := content()
	if now, _ := os.ReadFile(path); err == nil && !bytes.Equal(now, data) {
		return fmt.Errorf("%s is out of date: run make generate", path)
	}
	return err
}
