package mend

import (
	"context"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"eightqueens/tools/internal/run/build"
	"eightqueens/tools/internal/run/wire"
	"eightqueens/tools/internal/source"
)

// Turns shows the variables of a loop that never ends, on some turns in a row. It
// returns "" if it cannot.
//
// The driver already records the arguments of each call. So the loop gets a call
// of a function that does nothing, with those variables.
func Turns(ctx context.Context, req Request) (string, error) {
	failure := req.Failure().Failure
	s := newSearch(ctx, req)
	if !failure.Loop || failure.Mistake != "endless-loop" || s == nil || req.Suite == nil || !s.Toolchain.SafeToCheck(ctx, s.Exercise, req.Files) {
		return "", nil
	}
	names, probed := s.editor(s.start).probe(failure.At)
	if names == nil {
		return "", nil
	}
	program := s.build(probed.files(), build.Counted)
	if program == nil {
		return "", s.failed()
	}
	defer program.Close()
	last, err := s.Suite.Runaway(ctx, program, s.Seed)
	turns := slices.DeleteFunc(last, func(e wire.Event) bool {
		site, own := program.Site(e.Site)
		return !own || len(site.Params) == 0 || site.Params[0].Name != "kata0"
	})
	return tabulate(names, turns), err
}

// probe adds the call to the loop at a position, and returns the names of its arguments.
func (ed *editor) probe(where source.Position) (names []string, probed draft) {
	if ed == nil {
		return nil, probed
	}
	for _, body := range source.All[*ast.BlockStmt](ed.Roots()...) {
		loop, isFor := ed.parents[body].(*ast.ForStmt)
		if !isFor || source.PositionOf(ed.Fset, loop.Pos()) != where {
			continue
		}
		var params, args []string
		inSight := ed.values(body.Lbrace + 1)
		for _, x := range source.All[ast.Expr](loop) {
			i := slices.IndexFunc(inSight, func(v value) bool { return v.text == ed.textOf(x) && ed.Info.Types[x].Value == nil })
			if i < 0 || slices.Contains(names, inSight[i].text) || slices.Contains(names, inSight[i].text+"[]") || len(names) == 5 {
				continue
			}
			switch v, param := inSight[i], fmt.Sprint("kata", len(names)); {
			case is(v.typ, types.IsInteger):
				names = append(names, v.text)
				params = append(params, param+" int")
				args = append(args, "int("+v.text+")")
			case ed.typeText(v.typ) == "[]int":
				names = append(names, v.text+"[]")
				params = append(params, param+" []int")
				args = append(args, v.text)
			}
		}
		call := fmt.Sprintf("{ func(%s) {}(%s);", strings.Join(params, ", "), strings.Join(args, ", "))
		return names, ed.patched(tokenAt(body.Lbrace, token.LBRACE).With(call))
	}
	return nil, probed
}

// tabulate draws the turns until the variables are as they were, or else a few.
func tabulate(names []string, turns []wire.Event) string {
	const most = 6
	var rows []string
	for _, e := range first(most, turns) {
		var cells []string
		for i, name := range names {
			if name, isSlice := strings.CutSuffix(name, "[]"); isSlice {
				cells = append(cells, fmt.Sprintf("%s = %v", name, e.Args[i]))
			} else {
				cells = append(cells, fmt.Sprintf("%s = %d", name, e.Args[i][0]))
			}
		}
		row := "\n    " + strings.Join(cells, ", ")
		rows = append(rows, row)
		if len(rows) > 1 && row == rows[0] {
			return "These variables of the loop keep coming back to the same values. At the start of each turn, they are:\n" + strings.Join(rows, "")
		}
	}
	if rows == nil {
		return ""
	}
	return "Just before it was stopped, the loop began its turns with these values:\n" + strings.Join(rows, "")
}
