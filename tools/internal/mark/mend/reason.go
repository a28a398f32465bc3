package mend

// A reason is the sort of fault that an edit removes, and what there is to learn from it.
// No text gives its edit away, unless the code does not compile.
type reason struct {
	kind  string // of the finding, if an edit that brings the answers nearer is evidence of it
	text  string
	about string // what the line of the cause does
}

// names reports whether the reason names a fault in the algorithm.
func (r reason) names() bool { return r.kind != "" && r.kind != Compile }

// The kinds of finding that an edit can show.
const (
	NoUndo       = "no-undo"
	SharedMemory = "shared-memory"
	LostWrite    = "lost-write"
	LostResult   = "lost-result"
	MemoKey      = "memo-key"
	FirstTurn    = "first-turn"
	Shadow       = "shadow"
	Compile      = "compile"
)

var (
	noteUndo = reason{NoUndo, "What a search changes before it explores, it has to change back afterwards.",
		"This change is still there when the search comes back, so the choices that follow see it too."}
	noteMemo = reason{MemoKey, "A memo's key has to hold everything that the answer depends on.",
		"What is remembered here is not always the answer: your code does better without it."}
	noteFirstTurn = reason{FirstTurn, "A search has to go on to its next choice when one leads nowhere.",
		"This return leaves the loop at the first choice that gets here."}
	noteParameter = reason{LostWrite, "A parameter is a copy that only this call has, unless it is a pointer.",
		"The caller never sees this change."}

	noteShared   = reason{SharedMemory, "Two slices can share the same memory. A change through one then shows in the other.", ""}
	noteShadow   = reason{Shadow, "`:=` makes a new variable, even if an outer block has one of that name. The outer one stays as it was.", ""}
	noteResult   = reason{LostResult, "A result that is neither kept nor returned is lost.", ""}
	noteReceiver = reason{LostWrite, "A method works on a copy of its struct, unless its receiver is a pointer.", ""}
	noteCopy     = reason{LostWrite, "A function works on a copy of a struct or an array, unless it is given a pointer.", ""}

	noteEmpty      = reason{text: "With nothing left to choose there is still one answer: the empty one. A list with no answers gives the callers nothing to build on."}
	noteDigits     = reason{text: "A conversion to string gives the character with that code, and not the number's digits."}
	noteDigit      = reason{text: "The character of a digit is not that number: '0' is 48."}
	noteOrder      = reason{text: "&& and || work from left to right, and stop as soon as they know. So a test has to come before what it guards."}
	noteRange      = reason{text: "A range over a slice gives the index first, and the value second."}
	notePrecedence = reason{text: "In Go, * / % << >> & bind more tightly than + - | ^, and && more tightly than ||."}
	noteLength     = reason{text: "A slice from make already has the length that you name, and append adds after that."}
	noteCopyLength = reason{text: "copy fills only as much as its first slice is long. It never makes that longer."}
	noteDivision   = reason{text: "Dividing one whole number by another drops the fraction."}
	notePower      = reason{text: "In Go, ^ is the exclusive or of bits, and not a power."}
	noteNilMap     = reason{"nil-map", "A map that is only declared is nil. It has to be made before anything is put in it.", ""}
)

// goWants returns the reason for a repair of what the compiler refuses.
func goWants(text string) reason { return reason{kind: Compile, text: text} }

var (
	noteClosure   = goWants("A function that is declared with `:=` cannot call itself: its name exists only after that statement.")
	noteUnused    = goWants("Go does not compile a variable or an import that nothing uses.")
	noteImport    = goWants("A file has to import each package that it uses.")
	notePrint     = goWants("A solution cannot import os. To print while you debug, use fmt.Println.")
	notePackage   = goWants("The first line names the package, and the tests look for the exercise's own.")
	noteCapital   = goWants("Other packages, such as the tests, see only the names that begin with a capital letter.")
	noteDeclare   = goWants("A new variable is declared with `:=`. A plain `=` only changes one that exists.")
	noteName      = goWants("Go knows no such name here. Names have to match exactly, capitals too, and hold only in the block that declares them.")
	noteConvert   = goWants("Go never turns one type into another by itself, not even an int into a float64. Write the type that you want around the value.")
	noteCharacter = goWants("Go has three types for text. s[i] is a byte, a range over a string gives runes, and neither is a string until you convert it.")
	noteCondition = goWants("A condition has to be a bool. A number, a string or a slice is neither true nor false, so compare it with something.")
	noteReturn    = goWants("A function that has a result has to end in a return, even if you know that it never gets there.")
	noteCount     = goWants("The number of values has to match what is declared.")
	noteSlices    = goWants("Operators such as == and < do not work on slices. Package slices compares them.")
	notePointer   = goWants("A value and a pointer to it are different types. & gives the pointer, and * gives the value.")
	noteSpaces    = goWants("This file has no-break spaces or curly quotes, as text from a web page often does. They look like the plain ones, but Go takes only those.")
	noteBracket   = goWants("Something is missing or left over here, such as a bracket or a comma.")
	noteBrace     = goWants("In Go, `{` and `else` have to stand on the line before: a line break there ends the statement.")
)
