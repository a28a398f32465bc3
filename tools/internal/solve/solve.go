// Package solve runs the reference solvers.
package solve

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	recursive "eightqueens/reference/02-recursive"
	iterative "eightqueens/reference/05-iterative"
	bitmask "eightqueens/reference/08-bitmask"
	"eightqueens/tools/board"
)

// MaxN is the largest board that anyone has counted.
const MaxN = 27

// A Method is a solver. It either visits every solution or only counts them.
type Method struct {
	Visit func(n int, visit func(queens []int))
	Count Counter
}

// Methods holds the solvers, by name.
var Methods = map[string]Method{
	"recursive": {Visit: recursive.Solve},
	"iterative": {Visit: iterative.Solve},
	"flags":     {Count: plan{search: withFlags}.count},
	"bitmask":   {Count: plan{search: bitmask.Count}.count},
	"symmetry":  {Count: plan{search: bitmask.Count, mirror: true}.count},
	"parallel":  {Count: plan{search: bitmask.Count, mirror: true, parallel: true}.count},
	"fastest":   {Count: countFastest},
}

// A Format says what to write for each solution, and at the end.
type Format struct {
	each  func(w io.Writer, number int, queens []int)
	total string
}

// Formats holds the ways to write the boards, by name.
var Formats = map[string]Format{
	"list": {each: func(w io.Writer, _ int, queens []int) { fmt.Fprintln(w, board.List(queens)) }},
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

// Counter returns the method as a Counter. One that visits cannot be told to
// stop, and is left running if ctx ends.
func (m Method) Counter() Counter {
	if m.Count != nil {
		return m.Count
	}
	return func(ctx context.Context, n, _ int, progress func(float64)) (int, error) {
		counted := make(chan int, 1)
		go func() {
			total := 0
			m.Visit(n, func(queens []int) {
				total++
				progress(position(queens))
			})
			counted <- total
		}()
		select {
		case total := <-counted:
			return total, nil
		case <-ctx.Done():
			return 0, ctx.Err()
		}
	}
}

// position reads a board as a fraction in base n: how far it lies through all
// boards in lexicographic order.
func position(queens []int) (fraction float64) {
	for _, col := range slices.Backward(queens) {
		fraction = (fraction + float64(col)) / float64(len(queens))
	}
	return fraction
}

// Write writes each solution as soon as the method visits it. That cannot be told
// to stop, so if ctx ends or w fails, Write returns and leaves it running.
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
		method.Visit(n, func(queens []int) {
			total++
			if ctx.Err() == nil {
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
	if err := context.Cause(ctx); !errors.Is(err, io.EOF) {
		return err
	}
	return nil
}
