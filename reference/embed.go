// Package reference carries the reference solutions into kata.
package reference

import "embed"

// Files holds each lesson's solution and walkthrough.
//
//go:embed [0-9]*/*.go [0-9]*/*.md
var Files embed.FS
