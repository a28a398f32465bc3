// Package tools carries the source that kata links with a learner's code.
package tools

import "embed"

// Driver holds the packages driver and wire.
//
//go:embed driver/*.go wire/*.go
var Driver embed.FS
