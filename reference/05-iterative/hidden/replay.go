package hidden

import "eightqueens/tools/replay"

func init() {
	replay.Register("05-iterative",
		replay.Call{Func: "Solve", Text: "Solve(%d, visit)", Goal: replay.InOrder, Run: solve.Run},
	)
}
