// Package queens records a learner's search, so that it can be shown step by step.
//
// It sees the search through the calls to safety.Safe. Each call names a square
// and the queens above it, and all else follows from that: a safe square gets a
// queen, and a queen that the next call no longer names has been lifted. For code
// that has a test of its own, the squares come from a trace of its variables.
//
// Every sentence and figure is decided here. The packages screen and page only
// draw them.
package queens
