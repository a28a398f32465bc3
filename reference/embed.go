// Package reference carries the reference solutions into kata.
package reference

import "embed"

// Files holds each lesson's solution and walkthrough, and the practice problems.
//
//go:embed [0-9]*/*.go [0-9]*/*.md practice/*/*.go practice/*/*.md practice/*.txtar
var Files embed.FS
