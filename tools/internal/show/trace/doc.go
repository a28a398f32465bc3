// Package trace records any call of any Go code, so that it can be shown step by step.
//
// [Record] rewrites the source to tell package recorder of each call and statement,
// and runs it confined like any work. It runs it once to count the steps, and again
// to record those that there is room for. From the events it works out the call tree,
// the calls that repeat, and what a call did not put back.
//
// Every sentence and picture is decided here. The replay's screen and page only draw them.
package trace
