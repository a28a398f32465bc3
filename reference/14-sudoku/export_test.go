package sudoku

// What the test of the text needs of the reference's own parts.
type Board = board

var (
	Candidates      = (*board).candidates
	MostConstrained = (*board).mostConstrained
)
