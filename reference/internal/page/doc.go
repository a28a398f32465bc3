// Package page lets a lesson's tests check the figures and output in its text.
//
// A lesson's text_test.go works each figure out, and gives it to [Shows].
package page
