package trace

import (
	"go/types"

	"eightqueens/tools/internal/show/search"
)

// Symbols are what the numbers in a recording stand for.
type symbols struct {
	functions []*function
	sites     []site // from 1
	indexes   []*index
	globals   []types.Object
	indexed   map[string]bool // the variables and fields that are
	resumes   bool            // as in target.Program
	usage     search.Usage
}

// A function is a declared one or a literal.
type function struct {
	id          int
	name        string
	file        string
	line        int
	params      []string
	resultTypes []types.Type
	variables   []types.Object  // its parameters, and then those of the functions around it
	harness     bool            // it is the one that makes the call
	given       bool            // kata wrote it
	recursive   bool            // by its source, or as the run showed
	counted     bool            // by its source, and so in a profile too
	exits       int             // the cuts after which it goes no deeper
	effects     bool            // it prints, or uses a channel, a clock or random numbers
	consults    map[string]bool // see search.Func
}

// A site is a statement or a condition.
type site struct {
	file      string
	line      int
	code      string
	test      bool
	cut       *search.Cut // if it is one
	variables []types.Object
}

// An index is one in an expression such as grid[r][c].
type index struct {
	name     string
	level    int
	written  bool
	constant bool // and so is what is written
}
