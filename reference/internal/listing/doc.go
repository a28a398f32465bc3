// Package listing holds what the hidden tests share for puzzles that take some
// items and list every answer once, in any order.
//
// A [Puzzle] says how to call the learner's code and what a legal answer is. [Lists],
// [Arrangements] and [Repeats] give every shape of small case, and [Probes] make rules.
package listing
