package hidden

import "eightqueens/tools/replay"

func init() {
	replay.Register("03-count",
		replay.Call{Func: "Count", Text: "Count(%d)", Goal: replay.Number, Run: counts.Run},
	)
}
