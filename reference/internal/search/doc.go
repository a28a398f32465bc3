// Package search holds what the hidden tests of the queens lessons share: checks
// on a search's answers and steps, and rules that recognise its mistakes.
//
// [Visits] or [Counts] makes a [Solver] of a lesson's function. Its methods, such as
// [Solver.Small] and [Solver.Prunes], are tests, and [Solver.Rules] explains their failures.
package search
