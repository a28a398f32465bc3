package hidden

import "eightqueens/tools/replay"

func init() {
	replay.Register("02-recursive",
		replay.Call{Func: "Solve", Text: "Solve(%d, visit)", Goal: replay.InOrder, Run: solve.Run},
	)
}
