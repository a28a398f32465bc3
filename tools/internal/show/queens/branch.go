package queens

import (
	"go/ast"
	"go/parser"
	"go/token"

	"eightqueens/tools/build"
	"eightqueens/tools/instrument"
	"eightqueens/tools/submission"
)

// branchLines returns the line of the first statement in each of the learner's
// branches, by site. The site's own line is that of its if or case, but "row--"
// tells a viewer more than the condition above it does.
func branchLines(program *build.Program, sources []submission.File) map[int]int {
	type place struct {
		file string
		line int
	}
	bodies := map[place][]int{} // an if may open two: its own, and its else
	for _, source := range sources {
		fset := token.NewFileSet()
		file, _ := parser.ParseFile(fset, source.Name, source.Data, parser.SkipObjectResolution) // it has compiled
		for node := range ast.Preorder(file) {
			at := place{source.Name, fset.Position(node.Pos()).Line}
			add := func(body []ast.Stmt) {
				line := at.line
				if len(body) > 0 {
					line = fset.Position(body[0].Pos()).Line
				}
				bodies[at] = append(bodies[at], line)
			}
			switch node := node.(type) {
			case *ast.CaseClause:
				add(node.Body)
			case *ast.IfStmt:
				add(node.Body.List)
				if block, ok := node.Else.(*ast.BlockStmt); ok {
					add(block.List)
				}
			}
		}
	}

	lines := map[int]int{}
	for number := 0; ; number++ {
		site, own := program.Site(number)
		if !own {
			return lines
		}
		if at := (place{site.File, site.Line}); site.Kind == instrument.Branch && len(bodies[at]) > 0 {
			lines[number], bodies[at] = bodies[at][0], bodies[at][1:]
		}
	}
}
