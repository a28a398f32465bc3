// Package lessons carries the lessons' pages and visible tests into kata.
// Your solutions are left out, so kata builds even while one is broken.
package lessons

import "embed"

// Files holds each lesson's folder, without the solution.
//
//go:embed [0-9]*/*.md [0-9]*/*_test.go
var Files embed.FS
