package mend

// What there is to learn from some kinds of edit. Each is true of Go or of
// backtracking, whatever the code, and none gives the edit away.
const (
	noteEmpty      = "With nothing left to choose there is still one answer: the empty one. A list with no answers gives the callers nothing to build on."
	noteDigits     = "A conversion to string gives the character with that code, and not the number's digits."
	noteShadow     = "`:=` makes a new variable, even if an outer block has one of that name. The outer one stays as it was."
	noteUndo       = "What a search changes before it explores, it has to change back afterwards."
	noteShared     = "Two slices can share the same memory. A change through one then shows in the other."
	noteClosure    = "A function that is declared with `:=` cannot call itself: its name exists only after that statement."
	noteReceiver   = "A method works on a copy of its struct, unless its receiver is a pointer."
	noteCopy       = "A function works on a copy of a struct or an array, unless it is given a pointer."
	noteResult     = "A result that is neither kept nor returned is lost."
	noteRange      = "A range over a slice gives the index first, and the value second."
	notePrecedence = "In Go, * / % << >> & bind more tightly than + - | ^, and && more tightly than ||."
	noteLength     = "A slice from make already has the length that you name, and append adds after that."
	noteDivision   = "Dividing one whole number by another drops the fraction."
	noteUnused     = "Go does not compile a variable or an import that nothing uses."
	notePrint      = "A solution cannot import os. To print while you debug, use fmt.Println."
)
