// Package problem turns a problem's folder into hidden tests and a visible one.
//
// [Open] reads the solution and its cases.go. The two then run together, confined
// like a learner's code but in a process of their own: the oracle. Each check leaves
// a sheet of the calls that it made, with the solution's answers. [Problem.Suite]
// puts those calls to a learner's code.
//
// Sheets and the oracle's program are kept in kata's cache, by content and seed.
package problem
