// Package board checks chess boards by the rules, and draws them.
// A board is a []int: queens[r] is the column of the queen in row r.
//
// A hidden test asks [Flaw] whether an answer is legal, and shows a [Picture] if not.
package board
