// Package judge runs a lesson's hidden tests against a learner's program.
//
// A hidden test reads like any testify test. It gets the learner's functions
// from Bind, and calls them as if they were here; they run in the driver.
//
// A [Suite] is a list of checks. Each [Check] has a test, which gets a [T], and rules
// that can name the mistake if the test fails. Crashes, runaways, changed inputs and
// state that leaks between calls are caught and named without a rule.
//
// tools/docs/hidden-tests.md says how to write a suite.
package judge
