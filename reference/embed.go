// Package reference carries the reference solutions into kata.
package reference

import "embed"

// Files holds each lesson's solution, walkthrough and planted bugs, the practice
// problems, and part 4.
//
//go:embed [0-9]*/*.go [0-9]*/*.md [0-9]*/*.txtar practice/*/*.go practice/*/*.md practice/*/*.txtar practice/*.txtar
//go:embed further/*/*.go further/*/*.md further/*/*.txtar
var Files embed.FS
