// Package solve runs the reference solvers.
package solve

import (
	"bytes"
	"context"
	"fmt"
	"io"

	"eightqueens/reference/02-recursive"
	"eightqueens/reference/05-iterative"
	"eightqueens/tools/board"
)

// MaxN is the largest board that anyone has counted.
const MaxN = 27

// A Method visits every solution of size n.
type Method func(n int, visit func(queens []int))

// Methods holds the solvers, by name.
var Methods = map[string]Method{
	"recursive": recursive.Solve,
	"iterative": iterative.Solve,
}

// A Format says what to write for each solution, and at the end.
type Format struct {
	each  func(w io.Writer, number int, queens []int)
	total string
}

// Formats holds the ways to write solutions, by name.
var Formats = map[string]Format{
	"count": {total: "%d\n"},
	"list":  {each: func(w io.Writer, _ int, queens []int) { fmt.Fprintln(w, board.List(queens)) }},
	"report": {total: "total: %d\n", each: func(w io.Writer, number int, rows []int) {
		fmt.Fprintf(w, "solution %d\n", number)
		for col, row := range rows {
			fmt.Fprintf(w, "column %d, row %d\n", col, row)
		}
	}},
	"board": {total: "total: %d\n", each: func(w io.Writer, number int, queens []int) {
		fmt.Fprintf(w, "solution %d\n%v\n\n", number, board.Picture{N: len(queens), Queens: board.Squares(queens)})
	}},
}

// Write writes each solution as soon as it is found. A method cannot be told to
// stop, so if ctx ends or w fails, Write returns and leaves it running.
func Write(ctx context.Context, w io.Writer, n int, method Method, format Format) error {
	ctx, finish := context.WithCancelCause(ctx)
	go func() {
		var text bytes.Buffer
		flush := func() {
			if _, err := text.WriteTo(w); err != nil {
				finish(err)
			}
		}
		total := 0
		method(n, func(queens []int) {
			if total++; format.each != nil && ctx.Err() == nil {
				format.each(&text, total, queens)
				flush()
			}
		})
		if format.total != "" {
			fmt.Fprintf(&text, format.total, total)
			flush()
		}
		finish(io.EOF)
	}()
	<-ctx.Done()
	if err := context.Cause(ctx); err != io.EOF {
		return err
	}
	return nil
}
