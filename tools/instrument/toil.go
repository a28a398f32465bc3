package instrument

import (
	"go/ast"
	"slices"
)

// costlyCall is the toil of a call that allocates, or that runs code with no counters.
const costlyCall = 10

// uncount makes the chosen sites count their toil: a rough measure of the time
// that their own statements take, which is the same on every machine.
func uncount(file *ast.File, sites []Site, chosen func(Site) bool) {
	calls := map[int]int{} // by where their block's counter goes
	ast.PreorderStack(file, nil, func(node ast.Node, parents []ast.Node) bool {
		if call, ok := node.(*ast.CallExpr); ok && costly(call.Fun) {
			for _, parent := range slices.Backward(parents) {
				if block, ok := parent.(*ast.BlockStmt); ok {
					calls[int(block.Lbrace+1)]++
					break
				}
			}
		}
		return true
	})
	for i, s := range sites {
		if chosen(s) {
			sites[i].Kind, sites[i].toil = uncounted, 1+costlyCall*calls[int(s.at)]
		}
	}
}

func costly(fun ast.Expr) bool {
	_, selected := fun.(*ast.SelectorExpr)
	name, _ := fun.(*ast.Ident)
	return selected || name != nil && slices.Contains([]string{"append", "make"}, name.Name)
}
