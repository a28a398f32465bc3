// Package tools carries the source that kata links with a learner's code.
package tools

import "embed"

// Driver holds the packages driver, wire, recorder and counter.
//
//go:embed driver/*.go internal/run/wire/*.go internal/run/recorder/*.go internal/run/counter/*.go
var Driver embed.FS
